//! Judging each move of a game.

use std::collections::HashMap;
use std::rc::Rc;

use asobiba_protocol::othello::{Search, Task, Verdict};
use asobiba_rules::Game;
use asobiba_rules::othello::{Judgement, Position, Square, deciding_move};

use super::Board;
use crate::{Answer, Inquiry, Question, WorkStatus};

const WORKERS: usize = 2;

/// A move, and the position that it was made in.
type Choice = (Position, Square);

/// A review as far as it has come.
#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    pub moves: Vec<Square>,
    /// One for each move.
    pub judged: Vec<Option<Judgement>>,
    /// About the move just made on the board, or the one that left the reviewed game.
    pub remark: Option<Remark>,
    /// `None` while no worker is asked.
    pub status: Option<WorkStatus>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Remark {
    /// Counted from 1.
    pub number: usize,
    pub square: Square,
    pub judged: Judgement,
    pub is_second_try: bool,
}

impl Review {
    pub fn is_complete(&self) -> bool {
        self.judged.iter().all(Option::is_some)
    }

    /// The index of the move. `None` until every move is judged.
    pub fn deciding_move(&self) -> Option<usize> {
        deciding_move(&self.judged.iter().copied().collect::<Option<Vec<_>>>()?)
    }
}

#[derive(Clone, Default)]
pub(super) struct Reviewer {
    /// By position, so that a review that was cancelled, or whose game has gone on, picks up where it was.
    known: Rc<HashMap<Choice, Judgement>>,
    asking: Vec<Inquiry<Search>>,
}

impl Reviewer {
    pub fn review(&self, board: &Board) -> Option<Review> {
        let moves = board.reviewing.clone()?;
        let judge = |choice: Choice| self.known.get(&choice).copied();
        let remark = remarked(board, &moves).and_then(|(index, choice)| {
            Some(Remark {
                number: index + 1,
                square: choice.1,
                judged: judge(choice)?,
                is_second_try: moves.get(index) != Some(&choice.1),
            })
        });
        let statuses = || self.asking.iter().map(Inquiry::status);
        Some(Review {
            judged: choices(board, &moves).map(judge).collect(),
            moves,
            remark,
            status: statuses()
                .find(|&status| status == WorkStatus::Failed)
                .or(statuses().next()),
        })
    }

    /// Gives each free worker a move that has no judgement yet.
    pub fn plan(&mut self, board: &Board) {
        let Some(moves) = &board.reviewing else {
            return self.asking.clear();
        };
        let on_the_board = remarked(board, moves).map(|(_, choice)| choice);
        let open: Vec<Search> = choices(board, moves)
            .chain(on_the_board)
            .filter(|choice| !self.known.contains_key(choice))
            .map(|(position, played)| Search {
                position,
                task: Task::Review { played },
            })
            .collect();
        self.asking
            .retain(|inquiry| open.contains(inquiry.request()));
        for search in open {
            let is_asked = self
                .asking
                .iter()
                .any(|inquiry| *inquiry.request() == search);
            if self.asking.len() < WORKERS && !is_asked {
                self.asking.push(Inquiry::new(search));
            }
        }
    }

    pub fn questions(&self) -> impl Iterator<Item = Question<Search>> {
        self.asking.iter().filter_map(Inquiry::job)
    }

    pub fn hear(&mut self, answer: Answer<Search>) {
        let search = *answer.question;
        if let Some(inquiry) = self
            .asking
            .iter_mut()
            .find(|inquiry| *inquiry.request() == search)
        {
            inquiry.hear(answer);
            let judged = inquiry
                .final_answer()
                .and_then(|verdict| judgement(search, verdict));
            Rc::make_mut(&mut self.known).extend(judged);
        }
    }

    pub fn retry(&mut self) {
        self.asking.iter_mut().for_each(Inquiry::retry);
    }
}

fn choices(board: &Board, moves: &[Square]) -> impl Iterator<Item = Choice> {
    let start = Position::start(board.game.tree.setup());
    moves.iter().scan(start, |position, &square| {
        let before = *position;
        *position = before.play(square).ok()?;
        Some((before, square))
    })
}

/// The move that the remark is about, with its index.
fn remarked(board: &Board, reviewed: &[Square]) -> Option<(usize, Choice)> {
    let played = board.game.tree.played();
    let index = played
        .shared_with(reviewed)
        .min(played.moves.len().checked_sub(1)?);
    Some((index, (played.states[index], played.moves[index])))
}

fn judgement(Search { position, task }: Search, verdict: &Verdict) -> Option<(Choice, Judgement)> {
    let best = verdict.moves.first()?;
    let played = (verdict.moves.iter()).find(|scored| {
        task == Task::Review {
            played: scored.square,
        }
    })?;
    let judgement = Judgement {
        mover: position.turn(),
        best: best.square,
        best_score: best.score,
        played_score: played.score,
        exact: best.exact && played.exact,
    };
    Some(((position, played.square), judgement))
}
