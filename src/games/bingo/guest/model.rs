use asobiba_rules::bingo::Pattern;
use serde::{Deserialize, Serialize};

use crate::saves::{Model, Stored};

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Marks {
    /// One bit for each cell, counted along the rows.
    pub cells: u32,
    pub pattern: Pattern,
}

pub enum Action {
    Toggle(usize),
    Clear,
    Choose(Pattern),
}

impl Stored for Marks {
    const KIND: &'static str = "bingo-marks";
}

impl Model for Marks {
    type Action = Action;

    fn apply(&mut self, action: Action) {
        match action {
            Action::Toggle(cell) => self.cells ^= 1 << cell,
            Action::Clear => self.cells = 0,
            Action::Choose(pattern) => self.pattern = pattern,
        }
    }
}
