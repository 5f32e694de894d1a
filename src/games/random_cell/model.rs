use asobiba_rules::random_cell::RandomCell;

use crate::saves::{Model, Stored};

impl Stored for RandomCell {
    const KIND: &'static str = "random-cell";
}

impl Model for RandomCell {
    /// The next pick.
    type Action = Self;

    fn apply(&mut self, pick: Self) {
        *self = pick;
    }
}
