//! One red cell on a blank 5×5 table.

use serde::{Deserialize, Serialize};

use crate::Dice;

pub type Square = crate::Square<5>;

/// Holds the one red cell, so no earlier pick can linger.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RandomCell {
    pub red: Square,
}

impl RandomCell {
    pub fn pick(dice: &mut impl Dice) -> Self {
        let (column, row) = (dice.below(5), dice.below(5));
        Self {
            red: Square::at(column as u8, row as u8),
        }
    }
}
