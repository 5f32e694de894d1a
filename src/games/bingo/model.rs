use asobiba_rules::Session;
use asobiba_rules::bingo::{Card, MarkedCard, Square};
use serde::{Deserialize, Serialize};

use crate::saves::{Model, Stored};

#[derive(Clone, Serialize, Deserialize)]
pub struct Hand {
    pub session: Session<MarkedCard>,
}

pub enum Action {
    Toggle(Square),
    Deal(Card),
}

impl Hand {
    pub fn new(card: Card) -> Self {
        Self {
            session: Session::new(card),
        }
    }
}

impl Stored for Hand {
    const KIND: &'static str = "bingo";
}

impl Model for Hand {
    type Action = Action;

    fn apply(&mut self, action: Action) {
        match action {
            // A tap on the free centre needs no message.
            Action::Toggle(square) => self.session.play(square).unwrap_or_default(),
            Action::Deal(card) => *self = Self::new(card),
        }
    }
}
