//! Playing the lines of a repertoire from memory.

use std::collections::BTreeSet;

use asobiba_protocol::othello_study::{Basis, Probe, Score};
use asobiba_rules::othello::{Colour, Position, Square, transcript};
use asobiba_rules::{Dice, Game};
use serde::{Deserialize, Serialize};

use super::{DrillLine, LineRecall, Repertoire, survey_of};
use crate::othello::{Refusal, Route, disc_cue, moves_text, session_of};
use crate::saves::{Fact, Progress, Store, Stored, Subject, Unsaved};
use crate::{Context, Cue, Finish, Job, Model};

/// A named opening that is shorter goes on by the book.
const FEWEST_MOVES: usize = 10;
/// There, a move is good within so many discs of the best.
const SLACK: i8 = 2;
const REPLY_AFTER_MS: u32 = 400;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Training {
    pub repertoire: Repertoire,
    pub round: Option<Round>,
}

/// One line, as far as it has been played. The visitor may play it in any symmetry.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Round {
    pub line: DrillLine,
    #[serde(with = "moves_text")]
    pub played: Vec<Square>,
    pub missed: bool,
    pub over: bool,
}

/// A move that isn't the line's. The board stays as it was.
#[derive(Clone, Debug, PartialEq)]
pub struct Stray {
    pub played: Square,
    pub expected: Square,
    /// Another of the visitor's lines has it, so it is no miss. That one isn't due, or the round would go on in it.
    pub is_other_line: bool,
}

#[derive(Clone, Default)]
pub struct Drill {
    pub training: Training,
    pub refused: Option<Refusal>,
    pub stray: Option<Stray>,
    /// It waits for the book.
    tried: Option<Square>,
    is_reply_due: bool,
    /// In this visit, the latest last.
    skipped: Vec<DrillLine>,
    /// Those of one position. There are none if the engine failed.
    scores: Option<(Position, Vec<Score>)>,
}

pub enum Action {
    Side(Colour),
    ToggleOpening(String),
    ToggleStudy(String),
    ToggleLine(String),
    /// Adds the openings that follow from those moves, and starts on one of their lines.
    Begin(Vec<Square>),
    Next,
    Play(Square),
    ReplyDue,
    Scored(Vec<Score>),
}

impl Round {
    pub fn position(&self) -> Position {
        *session_of(self.line.start, &self.played).state()
    }

    /// The line's own moves have all been played, and the book's follow.
    pub fn is_in_book(&self) -> bool {
        self.played.len() >= self.line.moves.len()
    }

    pub fn is_visitors_turn(&self) -> bool {
        !self.over && self.position().turn() == self.line.side
    }

    fn follows(&self, line: &DrillLine, square: Square) -> bool {
        self.position()
            .play(square)
            .is_ok_and(|next| line.reaches(&next, self.played.len() + 1))
    }
}

impl Training {
    /// A study's lines count only while My games is loaded.
    pub fn lines_due(store: &Store, today: u16) -> usize {
        let lines = store
            .load("")
            .map(|training: Self| training.repertoire.wanted(store));
        lines
            .iter()
            .flatten()
            .filter(|line| line.recall(store).is_due(today))
            .count()
    }
}

fn toggle(set: &mut BTreeSet<String>, name: String) {
    if !set.remove(&name) {
        set.insert(name);
    }
}

impl Drill {
    /// How many discs the stray move gives away beside the line's, once that is known. It may be none, or fewer.
    pub fn cost(&self) -> Option<i16> {
        let stray = self.stray.as_ref()?;
        let discs = |square| {
            Some(i16::from(
                self.scores_in(self.position()?)?
                    .iter()
                    .find(|score| score.square == square)?
                    .discs,
            ))
        };
        Some(discs(stray.expected)? - discs(stray.played)?)
    }

    fn position(&self) -> Option<Position> {
        self.training
            .round
            .as_ref()
            .filter(|round| !round.over)
            .map(Round::position)
    }

    fn scores_in(&self, position: Position) -> Option<&[Score]> {
        self.scores
            .as_ref()
            .filter(|(scored, _)| *scored == position)
            .map(|(_, scores)| &scores[..])
    }

    /// The moves that go on with the round, the likeliest first: none at its end, and `None` until the book has answered.
    fn good_moves(&self, round: &Round) -> Option<Vec<Square>> {
        if let Some(&written) = round.line.moves.get(round.played.len()) {
            let legal = round.position().legal_moves();
            let mut good: Vec<_> = legal
                .filter(|&square| round.follows(&round.line, square))
                .collect();
            good.sort_by_key(|&square| square != written);
            return Some(good);
        }
        if round.line.study.is_some() || round.played.len() >= FEWEST_MOVES {
            return Some(Vec::new());
        }
        let scores = self.scores_in(round.position())?;
        let floor = scores
            .first()
            .filter(|best| best.basis == Basis::Book)
            .map(|best| best.discs - SLACK);
        let good = scores
            .iter()
            .filter(|score| floor.is_some_and(|floor| score.discs >= floor));
        Some(good.map(|score| score.square).collect())
    }

    /// Takes the round one step on, if it can go on without the visitor. Says whether it did.
    fn advance(&mut self, round: &mut Round, context: &mut Context) -> bool {
        let Some(good) = self.good_moves(round).filter(|_| !round.over) else {
            return false;
        };
        let note = |is_right, context: &mut Context| {
            let recall =
                round
                    .line
                    .recall(context.store)
                    .answered(is_right, context.today, context.now);
            context.keep(&round.line.name(), &LineRecall(recall));
        };
        let square = match (good.first(), self.tried.take()) {
            (None, _) => {
                if !round.missed {
                    note(true, context);
                    context.cue(Cue::End(Finish::Won));
                }
                round.over = true;
                return false;
            }
            (_, Some(played)) if good.contains(&played) => played,
            (Some(&expected), Some(played)) => {
                let mut others = self.training.repertoire.wanted(context.store);
                others.retain(|line| round.follows(line, played));
                let is_due = |line: &&DrillLine| line.recall(context.store).is_due(context.today);
                if let Some(line) = others.iter().find(is_due).filter(|_| !round.missed) {
                    (round.line, self.tried) = (line.clone(), Some(played));
                    return true;
                }
                let is_other_line = !others.is_empty();
                if !is_other_line && !round.missed {
                    note(false, context);
                    round.missed = true;
                }
                self.stray = Some(Stray {
                    played,
                    expected,
                    is_other_line,
                });
                return false;
            }
            (_, None) if !self.is_reply_due => return false,
            (_, None) if round.is_in_book() => good[context.dice.below(good.len())],
            (Some(&written), None) => written,
        };
        let before = round.position();
        round.played.push(square);
        context.cue(disc_cue(&before, &round.position()));
        (self.stray, self.is_reply_due) = (None, false);
        true
    }

    /// With a line of `among`.
    fn start_next(&mut self, among: Repertoire, context: &Context) {
        let Training { repertoire, round } = &self.training;
        if let Some(round) = round {
            self.skipped.retain(|line| *line != round.line);
            self.skipped
                .extend((!round.over).then(|| round.line.clone()));
        }
        let last = round.as_ref().map(|round| &round.line);
        let line = among.next(last, &self.skipped, context.store, context.today);
        let round = line.map(|line| Round {
            line,
            played: Vec::new(),
            missed: false,
            over: false,
        });
        self.take_up(Training {
            repertoire: repertoire.clone(),
            round,
        });
    }

    fn try_move(&mut self, square: Square) {
        let Some(round) = self.training.round.as_ref().filter(|round| !round.over) else {
            return;
        };
        self.refused = match round.position().play(square) {
            _ if !round.is_visitors_turn() => Some(Refusal::OutOfTurn),
            Err(why) => Some(Refusal::Illegal(Some(square), why)),
            Ok(_) => None,
        };
        self.tried = self.refused.is_none().then_some(square);
    }
}

impl Model for Drill {
    type Saved = Training;
    type Action = Action;

    fn saved(&self) -> Training {
        self.training.clone()
    }

    fn take_up(&mut self, training: Training) {
        *self = Self {
            training,
            scores: self.scores.clone(),
            skipped: self.skipped.clone(),
            ..Self::default()
        };
    }

    fn apply(&mut self, action: Action, context: &mut Context) {
        let before = self.training.repertoire.clone();
        let repertoire = &mut self.training.repertoire;
        match action {
            Action::Side(side) => {
                let repertoire = Repertoire {
                    side,
                    ..repertoire.clone()
                };
                self.take_up(Training {
                    repertoire,
                    round: None,
                });
            }
            Action::ToggleOpening(moves) => toggle(&mut repertoire.openings, moves),
            Action::ToggleStudy(name) => toggle(&mut repertoire.studies, name),
            Action::ToggleLine(name) => toggle(&mut repertoire.left_out, name),
            Action::Begin(moves) => {
                let alone = Repertoire {
                    side: repertoire.side,
                    openings: [transcript(&moves)].into(),
                    ..Repertoire::default()
                };
                repertoire.openings.insert(transcript(&moves));
                for line in alone.lines(context.store) {
                    repertoire.left_out.remove(&line.name());
                }
                self.start_next(alone, context);
            }
            Action::Next => self.start_next(before.clone(), context),
            Action::Play(square) => self.try_move(square),
            Action::ReplyDue => {
                (self.is_reply_due, self.refused) = (
                    self.training
                        .round
                        .as_ref()
                        .is_some_and(|round| !round.is_visitors_turn()),
                    None,
                )
            }
            Action::Scored(scores) => {
                self.scores = self.position().map(|position| (position, scores))
            }
        }
        if self.training.repertoire != before {
            let wanted = self.training.repertoire.wanted(context.store);
            if (self
                .training
                .round
                .take_if(|round| !wanted.contains(&round.line)))
            .is_some()
            {
                self.take_up(self.training.clone());
            }
        }
        while let Some(mut round) = self.training.round.take() {
            let has_moved = self.advance(&mut round, context);
            self.training.round = Some(round);

            if !has_moved {
                break;
            }
        }
    }

    fn jobs(&self) -> Vec<Job<Action>> {
        let round = self.training.round.as_ref();
        let waiting =
            round.filter(|round| !round.over && !round.is_visitors_turn() && !self.is_reply_due);
        let pause = waiting.map(|round| {
            Job::after(REPLY_AFTER_MS, round.played.len() as u64, || {
                Action::ReplyDue
            })
        });
        // After a failure the job stays, so that it can be retried.
        let unscored = self
            .position()
            .filter(|&position| self.scores_in(position).is_none_or(<[_]>::is_empty));
        let ask = |probe: Probe| {
            Job::ask(probe, |survey| Action::Scored(survey.moves))
                .or_else(|| Action::Scored(Vec::new()))
        };
        unscored
            .and_then(survey_of)
            .map(ask)
            .into_iter()
            .chain(pause)
            .collect()
    }
}

/// The model of a button on another screen, which leads to the drill of the opening with those moves.
#[derive(Clone)]
pub struct DrillThis;

impl Model for DrillThis {
    type Saved = Unsaved;
    type Action = Vec<Square>;

    fn saved(&self) -> Unsaved {
        Unsaved
    }

    fn apply(&mut self, moves: Vec<Square>, context: &mut Context) {
        let mut drill = Drill {
            training: context.store.load("").unwrap_or_default(),
            ..Drill::default()
        };
        drill.apply(Action::Begin(moves), context);
        context.save("", &drill.training);
        context.go_to(Route::Drill);
    }
}

impl Stored for Training {
    const KIND: &'static str = "othello-drill";

    fn subject(_: &str) -> Subject {
        Subject::OthelloExercise
    }

    fn facts(&self) -> Vec<Fact> {
        vec![Fact::Entries(
            self.repertoire.openings.len() + self.repertoire.studies.len(),
        )]
    }

    fn progress(&self) -> Progress {
        if self.repertoire.openings.is_empty() && self.repertoire.studies.is_empty() {
            Progress::Blank
        } else {
            Progress::UnderWay
        }
    }

    fn carries_on(&self, earlier: &Self) -> bool {
        let (ours, theirs) = (&self.repertoire, &earlier.repertoire);
        ours.openings.is_superset(&theirs.openings) && ours.studies.is_superset(&theirs.studies)
    }
}
