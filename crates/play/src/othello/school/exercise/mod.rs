//! A position to solve on the board. The engine judges each move, and answers it.

mod feedback;

pub use feedback::Refutation;

use std::collections::HashMap;
use std::mem::take;
use std::rc::Rc;

use asobiba_protocol::othello_study::{Probe, Reach, Scope, Survey};
use asobiba_rules::othello::{Colour, IllegalMove, Position, Square};
use asobiba_rules::{Game, Session};

use super::{Attempt, Mistake, Standing};
use crate::othello::scrutiny::closer_look;
use crate::othello::{Refusal, Theme, disc_cue, session_of};
use crate::{Context, Cue, Finish, Job, Model};

/// Long enough to tell the reply from the move, and still within 200 ms of it.
const REPLY_AFTER_MS: u32 = 120;
/// For lessons and puzzles. A mistake is looked at as its review was.
const PROVEN_EMPTIES: u32 = 18;
const DEPTH: u8 = 10;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Goal {
    /// Play to the end, with any moves that keep the win.
    Win,
    /// Find that move.
    Move(Square),
    /// Find a move that is better than the mistake, and is none itself.
    Better(Mistake),
}

pub enum Action {
    Play(Square),
    Hint,
    /// Takes back a wrong move, or else starts again.
    TryAgain,
    Restart,
    /// Shows one more move of what a wrong move leads to.
    Unfold,
    /// Removes its mistake from those to practise.
    Forget,
    Probed(Probe, Survey),
    Failed,
    ReplyDue,
}

/// A move's worth to the visitor, and the line that starts with it.
type Found = (i8, Vec<Square>);

#[derive(Clone)]
pub struct Exercise {
    pub start: Position,
    pub goal: Goal,
    pub attempt: Attempt,
    /// While a wrong move is still on the board, the game counts as over.
    pub refusal: Option<Refusal>,
    /// A closer look has found that its mistake was none, so it asks nothing more.
    pub is_withdrawn: bool,
    /// There has been a slip or a hint on this visit.
    pub was_helped: bool,
    /// How many more moves of a refutation are on the board.
    unfolded: usize,
    /// For the move in hand.
    hints: u8,
    /// The idea behind its first move, where a lesson names it.
    theme: Option<Theme>,
    /// The first hint shows the move, as the ones before it would have to be read.
    hints_at_once: bool,
    /// This go has been counted towards its mistake's return.
    is_counted: bool,
    opens_afresh: bool,
    found: Rc<HashMap<(Position, Square), Found>>,
    has_engine_failed: bool,
}

impl Exercise {
    pub fn new(start: Position, goal: Goal, rating: u16) -> Self {
        Self {
            start,
            goal,
            attempt: Attempt {
                rating,
                ..Attempt::default()
            },
            refusal: None,
            is_withdrawn: false,
            was_helped: false,
            unfolded: 0,
            hints: 0,
            theme: None,
            hints_at_once: false,
            is_counted: false,
            opens_afresh: false,
            found: Rc::default(),
            has_engine_failed: false,
        }
    }

    /// For practice: it is asked again on each visit, whatever came of the last.
    pub(super) fn afresh(self) -> Self {
        Self {
            opens_afresh: true,
            ..self
        }
    }

    pub(super) fn teaching(self, theme: Option<Theme>) -> Self {
        Self { theme, ..self }
    }

    pub(super) fn hinting_at_once(self, hints_at_once: bool) -> Self {
        Self {
            hints_at_once,
            ..self
        }
    }

    pub fn side(&self) -> Colour {
        self.start.turn()
    }

    pub fn session(&self) -> Session<Position> {
        session_of(self.start, &self.attempt.moves)
    }

    pub fn takes_move(&self) -> bool {
        self.attempt.standing == Standing::Open
            && self.session().state().turn() == self.side()
            && !self.is_withdrawn
    }

    /// The engine is finding out whether its mistake was one.
    pub fn is_in_doubt(&self) -> bool {
        matches!(self.goal, Goal::Better(mistake) if mistake.is_doubtful())
            && !self.is_withdrawn
            && !self.has_engine_failed
    }

    /// Its place among the moves, and the position that it was made in.
    fn last_try(&self) -> Option<(usize, Position, Square)> {
        let session = self.session();
        let before = &session.states()[..session.moves().len()];
        let index = before
            .iter()
            .rposition(|position| position.turn() == self.side())?;
        Some((index, before[index], session.moves()[index]))
    }

    fn line(&self, position: Position, square: Square) -> Vec<Square> {
        self.found
            .get(&(position, square))
            .map_or(vec![square], |(_, line)| line.clone())
    }

    fn worth(&self, position: Position, square: Square) -> Option<i8> {
        Some(self.found.get(&(position, square))?.0)
    }

    fn best(&self, position: Position) -> Option<Square> {
        match self.goal {
            Goal::Move(best) | Goal::Better(Mistake { best, .. }) => Some(best),
            Goal::Win => {
                let worths = position
                    .legal_moves()
                    .map(|square| Some((self.worth(position, square)?, square)));
                Some(worths.collect::<Option<Vec<_>>>()?.into_iter().max()?.1)
            }
        }
    }

    /// `None` until the engine has said enough.
    fn is_right(&self, position: Position, square: Square) -> Option<bool> {
        Some(match self.goal {
            Goal::Win => self.worth(position, square)? > 0,
            Goal::Move(best) => square == best,
            Goal::Better(_) if self.is_in_doubt() => return None,
            Goal::Better(mistake) if square == mistake.best || square == mistake.played => {
                square == mistake.best
            }
            Goal::Better(mistake) => {
                let [best, played, own] =
                    [mistake.best, mistake.played, square].map(|it| self.worth(position, it));
                mistake.is_mended(best?, played?, own?)
            }
        })
    }

    fn settle_doubt(&mut self, context: &mut Context) {
        if let Goal::Better(mistake) = self.goal
            && self.is_in_doubt()
            && let Some(best) = self.worth(self.start, mistake.best)
            && let Some(played) = self.worth(self.start, mistake.played)
        {
            match mistake.reconsider(mistake.judge(best, played), context) {
                Some(confirmed) => self.goal = Goal::Better(confirmed),
                None => {
                    self.go_back_to(0);
                    self.is_withdrawn = true;
                }
            }
        }
    }

    /// A hint costs something only once it is on the board.
    fn charge_hint(&mut self, context: &mut Context) {
        if self.hint().is_some() {
            self.attempt.hinted |= self.attempt.solved.is_none();
            self.attempt
                .began
                .get_or_insert((context.now, context.today));
            self.count(false, context);
        }
    }

    fn next_reply(&self) -> Option<Square> {
        let (index, position, square) = self.last_try()?;
        let is_due = matches!(self.attempt.standing, Standing::Open | Standing::Missed)
            && self.session().state().turn() != self.side();
        let (_, line) = self.found.get(&(position, square)).filter(|_| is_due)?;
        line.get(self.attempt.moves.len() - index).copied()
    }

    fn push(&mut self, square: Square, context: &mut Context) -> Result<(), IllegalMove> {
        let before = *self.session().state();
        context.cue(disc_cue(&before, &before.play(square)?));
        self.attempt.moves.push(square);
        Ok(())
    }

    fn play(&mut self, square: Square, context: &mut Context) {
        // The second half of a double tap is no slip.
        let is_repeat = self.last_try().is_some_and(|(.., last)| last == square);
        if self.takes_move() && !is_repeat {
            match self.push(square, context) {
                Ok(()) => {
                    self.attempt.standing = Standing::Played;
                    self.attempt
                        .began
                        .get_or_insert((context.now, context.today));
                }
                Err(why) => self.refusal = Some(Refusal::Illegal(Some(square), why)),
            }
        } else if self.attempt.standing == Standing::Missed && !is_repeat {
            self.refusal = Some(Refusal::GameOver);
        }
    }

    fn judge(&mut self, context: &mut Context) {
        let Some((index, position, square)) = self.last_try() else {
            return;
        };
        // After a reload, the engine may choose another reply that is just as good.
        let line = self.found.get(&(position, square)).map(|(_, line)| line);
        if line.is_some_and(|line| !line.starts_with(&self.attempt.moves[index..]))
            && !self.takes_move()
            && self.attempt.standing != Standing::Solved
        {
            self.attempt.moves.truncate(index + 1);
        }
        if self.attempt.standing == Standing::Played {
            match self.is_right(position, square) {
                Some(true) => (self.attempt.standing, self.hints) = (Standing::Open, 0),
                Some(false) => {
                    self.attempt.standing = Standing::Missed;
                    self.attempt.slips += u32::from(self.attempt.solved.is_none());
                    self.count(false, context);
                    context.cue(Cue::End(Finish::Lost));
                }
                None => {}
            }
        }
        if self.attempt.standing == Standing::Open
            && (self.goal != Goal::Win || self.session().state().outcome().is_some())
        {
            self.attempt.standing = Standing::Solved;
            self.attempt
                .solved
                .get_or_insert((context.now, context.today));
            self.count(true, context);
            context.cue(Cue::End(Finish::Won));
        }
    }

    fn count(&mut self, is_right: bool, context: &mut Context) {
        if let (Goal::Better(mistake), false) = (self.goal, self.is_counted) {
            mistake.note_answer(is_right, context);
        }
        (self.is_counted, self.was_helped) = (true, self.was_helped || !is_right);
    }

    /// The hints that a wrong move followed stay, so that the next goes on from them.
    fn go_back_to(&mut self, moves: usize) {
        if self.attempt.standing != Standing::Missed
            || self.last_try().is_none_or(|(index, ..)| index != moves)
        {
            self.hints = 0;
        }
        self.attempt.moves.truncate(moves);
        (self.attempt.standing, self.unfolded) = (Standing::Open, 0);
    }

    /// Looks at the moves while the visitor thinks, so that the reply needn't wait.
    fn wanted(&self) -> Vec<Probe> {
        let now = *self.session().state();
        let tried = self.last_try().filter(|_| !self.takes_move());
        let position = tried.map_or(now, |(_, position, _)| position);
        let mut squares = Vec::from_iter(tried.map(|(.., square)| square));
        match (self.goal, self.attempt.standing) {
            (Goal::Win, Standing::Solved) => squares.clear(),
            (Goal::Win, _) => squares.extend(position.legal_moves()),
            (Goal::Move(best), _) => squares.push(best),
            (Goal::Better(mistake), _) => squares.extend([mistake.best, mistake.played]),
        }
        let reach = if position.empties() <= PROVEN_EMPTIES {
            Reach::Proof
        } else {
            Reach::Depth(DEPTH)
        };
        let unknown = squares
            .into_iter()
            .filter(|&square| self.worth(position, square).is_none());
        let wanted = unknown.map(|square| match self.goal {
            Goal::Better(_) => closer_look(position, square),
            Goal::Win | Goal::Move(_) => Probe {
                position,
                scope: Scope::Only(square),
                reach,
            },
        });
        wanted.collect()
    }
}

impl Model for Exercise {
    type Saved = Attempt;
    type Action = Action;

    fn saved(&self) -> Attempt {
        self.attempt.clone()
    }

    fn take_up(&mut self, saved: Attempt) {
        self.attempt = Attempt {
            rating: self.attempt.rating,
            ..saved
        };
        (self.unfolded, self.hints) = (0, 0);
        let starts_again = take(&mut self.opens_afresh) && self.attempt.standing != Standing::Open;
        if starts_again
            || self.attempt.moves.is_empty()
            || self.session().moves() != self.attempt.moves
        {
            self.go_back_to(0);
        }
    }

    fn apply(&mut self, action: Action, context: &mut Context) {
        self.opens_afresh = false;
        self.refusal.take_if(|_| context.by_visitor);
        let wrong_move = self
            .last_try()
            .filter(|_| self.attempt.standing == Standing::Missed)
            .map(|(index, ..)| index);
        match action {
            Action::Play(square) => self.play(square, context),
            Action::Hint if self.attempt.standing == Standing::Solved => {}
            Action::Hint => {
                if let Some(index) = wrong_move {
                    self.go_back_to(index);
                }
                self.hints = if self.hints_at_once {
                    u8::MAX
                } else {
                    self.hints.saturating_add(1)
                };
            }
            Action::TryAgain => self.go_back_to(wrong_move.unwrap_or(0)),
            Action::Restart => self.go_back_to(0),
            Action::Unfold => {
                self.unfolded += usize::from(wrong_move.is_some() && self.next_reply().is_none())
            }
            Action::Forget => {
                if let Goal::Better(mistake) = self.goal {
                    return mistake.forget(context);
                }
            }
            Action::Failed => self.has_engine_failed = true,
            Action::Probed(probe, survey) => {
                self.has_engine_failed = false;
                if let Some(score) = survey.moves.first() {
                    Rc::make_mut(&mut self.found)
                        .insert((probe.position, score.square), (score.discs, survey.line));
                }
            }
            Action::ReplyDue => {
                if let Some(reply) = self.next_reply() {
                    self.push(reply, context).ok();
                }
            }
        }
        self.settle_doubt(context);
        self.judge(context);
        self.charge_hint(context);
    }

    fn jobs(&self) -> Vec<Job<Action>> {
        let turn = self.attempt.moves.len() as u64;
        let pause = self
            .next_reply()
            .map(|_| Job::after(REPLY_AFTER_MS, turn, || Action::ReplyDue));
        let ask = |probe| {
            Job::ask(probe, move |survey| Action::Probed(probe, survey)).or_else(|| Action::Failed)
        };
        self.wanted().into_iter().map(ask).chain(pause).collect()
    }
}
