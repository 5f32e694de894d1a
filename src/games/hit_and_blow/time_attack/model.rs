use asobiba_rules::hit_and_blow::{Code, Secrets, Series};
use asobiba_rules::{Game, Session};
use serde::{Deserialize, Serialize};

use crate::saves::{Model, Stored};

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Run {
    pub session: Session<Series>,
    pub started_at: Option<u64>,
    pub finished_at: Option<u64>,
}

pub enum Action {
    Guess { guess: Code, now: u64 },
    Deal(Secrets),
}

impl Run {
    pub fn new(secrets: Secrets) -> Self {
        Self {
            session: Session::new(secrets),
            started_at: None,
            finished_at: None,
        }
    }

    /// Frozen once the run is over.
    pub fn elapsed(&self, now: u64) -> u64 {
        self.started_at.map_or(0, |start| {
            self.finished_at.unwrap_or(now).saturating_sub(start)
        })
    }
}

impl Stored for Run {
    const KIND: &'static str = "time-attack";
}

impl Model for Run {
    type Action = Action;

    fn apply(&mut self, action: Action) {
        match action {
            Action::Guess { guess, now } => {
                if self.session.play(guess).is_ok() {
                    self.started_at.get_or_insert(now);
                    self.finished_at = self.session.state().outcome().map(|_| now);
                }
            }
            Action::Deal(secrets) => *self = Self::new(secrets),
        }
    }
}
