use asobiba_rules::hit_and_blow::{Rules, Turn};
use serde::{Deserialize, Serialize};

use crate::saves::{Model, Stored};

/// The answers so far, which may contradict each other.
#[derive(Clone, Serialize, Deserialize)]
pub struct Quiz {
    pub rules: Rules,
    pub turns: Vec<Turn>,
    /// The index of the turn whose answer is being changed.
    #[serde(skip)]
    pub correcting: Option<usize>,
}

pub enum Action {
    /// Adds the turn at that index, or changes its answer. The later turns stay unless this one solves.
    Answer(usize, Turn),
    /// Starts changing that answer or, the second time, leaves it as it is.
    Correct(usize),
    Start(Rules),
}

impl Quiz {
    pub fn new(rules: Rules) -> Self {
        Self {
            rules,
            turns: Vec::new(),
            correcting: None,
        }
    }
}

impl Stored for Quiz {
    const KIND: &'static str = "hit-and-blow-computer";
}

impl Model for Quiz {
    type Action = Action;

    fn apply(&mut self, action: Action) {
        let correcting = self.correcting.take();
        match action {
            Action::Answer(index, turn) => {
                let is_next = index == self.turns.len() && self.rules.allows(turn.guess);
                match self.turns.get_mut(index) {
                    Some(asked) if asked.guess == turn.guess => *asked = turn,
                    None if is_next => self.turns.push(turn),
                    // Another tab has moved on.
                    _ => return,
                }
                if turn.solves() {
                    self.turns.truncate(index + 1);
                }
            }
            Action::Correct(index) => {
                self.correcting = (correcting != Some(index)).then_some(index)
            }
            Action::Start(rules) => *self = Self::new(rules),
        }
    }
}
