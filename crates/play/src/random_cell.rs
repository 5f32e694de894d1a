//! The random-cell toy.

use asobiba_rules::random_cell::RandomCell;
use serde::{Deserialize, Serialize};

use crate::saves::{Dated, Merge, Stored, Subject};
use crate::{Chance, Context, Model, NoJob};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pick(pub RandomCell);

#[derive(Clone, Copy, Debug)]
pub struct Again;

impl Pick {
    pub fn new(dice: &mut Chance) -> Self {
        Self(RandomCell::pick(dice))
    }
}

impl Model for Pick {
    type Saved = Self;
    type Action = Again;
    type Job = NoJob;

    fn saved(&self) -> Self {
        *self
    }

    fn take_up(&mut self, saved: Self) {
        *self = saved;
    }

    fn apply(&mut self, Again: Again, context: &mut Context) {
        *self = Self::new(context.dice);
    }
}

impl Stored for Pick {
    const KIND: &'static str = "random-cell";

    fn subject(_: &str) -> Subject {
        Subject::RandomCell
    }

    fn preview(&self) -> String {
        self.0.red.to_string()
    }

    fn merge(ours: &Dated<Self>, theirs: &Dated<Self>) -> Merge {
        Merge::later(ours, theirs)
    }
}
