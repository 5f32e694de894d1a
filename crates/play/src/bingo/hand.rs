//! The single card, which belongs to no set.

use asobiba_rules::Session;
use asobiba_rules::bingo::{Card, MarkedCard, Pattern, Square};
use serde::{Deserialize, Serialize};

use super::Marking;
use crate::saves::{Progress, Stored, Subject};
use crate::{Chance, Context, Model, NoJob};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hand {
    session: Session<MarkedCard>,
}

#[derive(Clone, Copy, Debug)]
pub enum Action {
    /// The cell, counted along the rows.
    Toggle(usize),
    NewCard,
}

impl Hand {
    pub fn deal(dice: &mut Chance) -> Self {
        Self {
            session: Session::new(Card::deal(dice)),
        }
    }

    pub fn marking(&self) -> Marking {
        Marking {
            face: self.session.setup().into(),
            marks: self.session.state().marks(),
            pattern: Pattern::Line,
        }
    }

    fn marked_numbers(&self) -> impl Iterator<Item = u8> {
        let marks = self.session.state().marks();
        Square::all()
            .filter(move |square| marks >> square.index() & 1 == 1)
            .filter_map(|square| self.session.setup().number(square))
    }
}

impl Model for Hand {
    type Saved = Self;
    type Action = Action;
    type Job = NoJob;

    fn saved(&self) -> Self {
        self.clone()
    }

    fn take_up(&mut self, saved: Self) {
        *self = saved;
    }

    fn apply(&mut self, action: Action, context: &mut Context) {
        match action {
            Action::Toggle(cell) => {
                if let Some(square) = Square::from_index(cell) {
                    // A tap on the free centre needs no message.
                    self.session.play(square).unwrap_or_default();
                }
            }
            Action::NewCard => {
                context.discard();
                *self = Self::deal(context.dice);
            }
        }
    }
}

impl Stored for Hand {
    const KIND: &'static str = "bingo";

    fn subject(_: &str) -> Subject {
        Subject::BingoCard
    }

    fn preview(&self) -> String {
        let numbers: Vec<_> = self
            .marked_numbers()
            .map(|number| number.to_string())
            .collect();
        numbers.join(" ")
    }

    fn progress(&self) -> Progress {
        if self.session.moves().is_empty() {
            Progress::Blank
        } else {
            Progress::UnderWay
        }
    }

    fn carries_on(&self, earlier: &Self) -> bool {
        self.session.setup() == earlier.session.setup()
            && self.session.moves().starts_with(earlier.session.moves())
    }
}
