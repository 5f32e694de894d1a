use asobiba_rules::hit_and_blow::{Code, Secrets, Series};
use asobiba_rules::{Game, Session};
use serde::{Deserialize, Serialize};

use crate::saves::{Model, Stored};

/// A solved game stays, with its log, until the next guess starts another.
#[derive(Clone, Serialize, Deserialize)]
pub struct Table {
    pub session: Session<Series>,
}

pub enum Action {
    /// `next` is played against if the current secret is already found.
    Guess {
        guess: Code,
        next: Secrets,
    },
    Deal(Secrets),
}

impl Table {
    pub fn new(secret: Secrets) -> Self {
        Self {
            session: Session::new(secret),
        }
    }
}

impl Stored for Table {
    const KIND: &'static str = "hit-and-blow";
}

impl Model for Table {
    type Action = Action;

    fn apply(&mut self, action: Action) {
        match action {
            Action::Guess { guess, next } => {
                if self.session.state().outcome().is_some() {
                    *self = Self::new(next);
                }
                self.session.play(guess).unwrap_or_default();
            }
            Action::Deal(secret) => *self = Self::new(secret),
        }
    }
}
