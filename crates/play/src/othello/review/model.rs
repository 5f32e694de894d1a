//! The model of Review. Nothing that is done here changes the game.

use std::rc::Rc;

use asobiba_protocol::othello_study::{Probe, Survey, Unhurried};
use asobiba_rules::Game;
use asobiba_rules::othello::{Colour, Square};

use super::{Remark, Reviewer};
use crate::othello::{GameRecord, Hint, Line, LinkedGame, Mine, Refusal, Route, disc_cue};
use crate::saves::{Store, Unsaved};
use crate::{Context, Job, Model};

#[derive(Clone)]
pub struct Review {
    pub link: LinkedGame,
    pub game: Rc<GameRecord>,
    pub reviewer: Reviewer,
    /// `None` until the visitor says, in a game that doesn't.
    pub mine: Option<Mine>,
    pub refused: Option<Refusal>,
    place: Place,
    /// A complete review goes on to earlier proofs here, out of sight, so that what is shown changes only once.
    /// `None` until the first of them.
    further: Option<Reviewer>,
    has_further_failed: bool,
}

/// What the board shows.
#[derive(Clone, PartialEq)]
enum Place {
    /// The visitor's first mistake once it is known, and until then the end.
    Opening,
    /// The game after so many moves.
    After(usize),
    /// The same, with the visitor asked for a better move than the next.
    Asking { index: usize, hints: u8 },
    /// The game as far as `index`, and then other moves.
    Trying { index: usize, moves: Vec<Square> },
}

pub enum Action {
    /// Shows the game after that many moves.
    Seek(usize),
    Step {
        forwards: bool,
    },
    NextMistake,
    /// Goes back before the move in hand, and asks for a better one.
    TryAgain,
    Hint,
    Play(Square),
    ChooseSide(Mine),
    Probed(Probe, Survey),
    ProbedFurther(Probe, Survey),
    /// The review is complete as it stands.
    FurtherFailed,
    /// The findings are due to be kept.
    Keep,
}

impl Review {
    /// With the side and the question that its link holds.
    pub fn open(
        link: LinkedGame,
        mine: Option<Mine>,
        question: Option<usize>,
        store: &Store,
    ) -> Self {
        let game = link.load(0, store).unwrap_or_default();
        let reviewer = Reviewer::new(&game);
        let question =
            question.filter(|&index| (reviewer.dealt..reviewer.line.moves.len()).contains(&index));
        Self {
            link,
            mine: game.visitors_side().map(Mine::from).or(mine).or(game.mine),
            game: game.into(),
            further: None,
            has_further_failed: false,
            reviewer,
            refused: None,
            place: question.map_or(Place::Opening, |index| Place::Asking { index, hints: 0 }),
        }
    }

    /// What the address should show, so that a reload keeps the side and the question.
    pub fn route(&self) -> Route {
        let question = match self.place {
            Place::Asking { index, .. } | Place::Trying { index, .. } => Some(index),
            Place::Opening | Place::After(_) => None,
        };
        Route::Review {
            game: self.link.clone(),
            mine: self.mine.filter(|_| self.game.visitors_side().is_none()),
            question,
        }
    }

    pub fn side(&self) -> Option<Colour> {
        self.mine?.colour()
    }

    /// The visitor's, or else anyone's.
    pub fn mistakes(&self) -> Vec<usize> {
        self.reviewer.mistakes(self.side())
    }

    /// It has no mistake to open on, or none yet, and the visitor has gone nowhere.
    pub fn has_nothing_to_show(&self) -> bool {
        matches!(self.place, Place::Opening)
            && (!self.reviewer.is_complete() || self.mistakes().is_empty())
    }

    /// How many of the game's moves are on the board.
    pub fn cursor(&self) -> usize {
        match self.place {
            Place::Opening => {
                let first = self
                    .mistakes()
                    .first()
                    .copied()
                    .filter(|_| self.reviewer.is_complete());
                first.map_or(self.reviewer.line.moves.len(), |index| index + 1)
            }
            Place::After(index) | Place::Asking { index, .. } | Place::Trying { index, .. } => {
                index
            }
        }
    }

    /// What is on the board.
    pub fn shown(&self) -> Line {
        let mut line = Line::clone(&self.reviewer.line).cut(self.cursor());
        if let Place::Trying { moves, .. } = &self.place {
            line.extend(moves, None);
        }
        line
    }

    /// The index of the move to better, while the board waits for the answer.
    pub fn question(&self) -> Option<usize> {
        match self.place {
            Place::Asking { index, .. } => Some(index),
            _ => None,
        }
    }

    pub fn hint(&self) -> Option<Hint> {
        match self.place {
            Place::Asking { index, hints } => Hint::after(
                hints,
                self.reviewer.best(index)?,
                &self.reviewer.line.states[index],
                None,
            ),
            _ => None,
        }
    }

    pub fn remark(&self) -> Option<Remark> {
        self.reviewer
            .remark(&self.shown())
            .filter(|_| self.question().is_none())
    }

    /// The index of the move that Try again would ask about.
    pub fn to_retry(&self) -> Option<usize> {
        match self.place {
            Place::Asking { .. } => None,
            Place::Trying { index, .. } => {
                Some(index).filter(|&index| index < self.reviewer.line.moves.len())
            }
            Place::Opening | Place::After(_) => {
                let index = self.cursor().checked_sub(1)?;
                self.reviewer
                    .judgement(index)
                    .filter(|judged| !judged.is_as_good())
                    .map(|_| index)
            }
        }
    }

    /// The index of the one after the move in hand, in the order of the list.
    pub fn next_mistake(&self) -> Option<usize> {
        let (mistakes, in_hand) = (self.mistakes(), self.question().or(self.to_retry()));
        let place = mistakes.iter().position(|&index| Some(index) == in_hand);
        let next = mistakes.get(place.map_or(0, |place| (place + 1) % mistakes.len()));
        next.copied()
            .filter(|&index| Some(index) != in_hand || self.cursor() != index + 1)
    }

    fn play(&mut self, square: Square, context: &mut Context) {
        let (shown, index) = (self.shown(), self.cursor());
        match shown.end().play(square) {
            Ok(after) => context.cue(disc_cue(shown.end(), &after)),
            Err(why) => return self.refused = Some(Refusal::Illegal(Some(square), why)),
        }
        let moves = [&shown.moves[index..], &[square]].concat();
        self.place = match self.reviewer.line.moves[index..].starts_with(&moves) {
            true => Place::After(index + 1),
            false => Place::Trying { index, moves },
        };
    }

    fn hear_further(&mut self, probe: Probe, survey: &Survey, context: &mut Context) {
        self.further
            .get_or_insert_with(|| self.reviewer.clone())
            .hear(probe, survey);
        let Some(further) = self
            .further
            .take_if(|further| further.wanted_further().is_empty())
        else {
            return;
        };
        if let Some(side) = self.side() {
            self.reviewer.withdraw_cleared(&further, side, context);
        }
        let shown = self.cursor();
        self.reviewer = further;
        if self.cursor() != shown {
            self.place = Place::After(shown);
        }
    }

    fn has_news_to_keep(&self) -> bool {
        self.reviewer.to_keep().is_some_and(|found| {
            found.len() > self.game.review.len() || self.mine != self.game.mine
        })
    }
}

impl Model for Review {
    type Saved = Unsaved;
    type Action = Action;

    fn saved(&self) -> Unsaved {
        Unsaved
    }

    fn apply(&mut self, action: Action, context: &mut Context) {
        self.refused.take_if(|_| context.by_visitor);
        let after = |moves: usize| Place::After(moves.min(self.reviewer.line.moves.len()));
        match action {
            Action::Seek(moves) => self.place = after(moves),
            Action::Step { forwards: true } => self.place = after(self.cursor() + 1),
            Action::Step { forwards: false } => {
                self.place = after(
                    self.cursor()
                        .min(self.shown().moves.len().saturating_sub(1)),
                )
            }
            Action::NextMistake => {
                self.place = self
                    .next_mistake()
                    .map_or(self.place.clone(), |index| after(index + 1))
            }
            Action::TryAgain => {
                if let Some(index) = self.to_retry() {
                    self.place = Place::Asking { index, hints: 0 };
                }
            }
            Action::Hint => {
                if let Place::Asking { hints, .. } = &mut self.place {
                    *hints = hints.saturating_add(1);
                }
            }
            Action::Play(square) => self.play(square, context),
            Action::ChooseSide(mine) if self.game.visitors_side().is_none() => {
                (self.mine, self.place) = (Some(mine), Place::Opening)
            }
            Action::Probed(probe, survey) => {
                for reviewer in self.further.iter_mut().chain([&mut self.reviewer]) {
                    reviewer.hear(probe, &survey);
                }
            }
            Action::ProbedFurther(probe, survey) => self.hear_further(probe, &survey, context),
            Action::FurtherFailed => self.has_further_failed = true,
            Action::ChooseSide(_) | Action::Keep => {}
        }
        if self.has_news_to_keep() {
            Rc::make_mut(&mut self.game).keep_review(&self.reviewer, self.mine, 0, context);
        }
    }

    /// What a second try needs comes before the game's own moves.
    fn jobs(&self) -> Vec<Job<Action>> {
        let wanted = [
            self.reviewer.wanted_for(&self.shown()),
            self.reviewer.wanted(),
        ]
        .concat();
        let asking = wanted
            .into_iter()
            .map(|probe| Job::ask(probe, move |survey| Action::Probed(probe, survey)));
        let goes_on = self.reviewer.is_complete() && !self.has_further_failed;
        let further = goes_on.then(|| self.further.as_ref().unwrap_or(&self.reviewer));
        let further = further
            .into_iter()
            .flat_map(Reviewer::wanted_further)
            .map(|probe| {
                Job::ask(Unhurried(probe), move |survey| {
                    Action::ProbedFurther(probe, survey)
                })
                .or_else(|| Action::FurtherFailed)
            });
        asking
            .chain(further)
            .chain(
                self.has_news_to_keep()
                    .then(|| Job::after(0, 0, || Action::Keep)),
            )
            .collect()
    }
}
