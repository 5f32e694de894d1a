//! The cards that phones deal themselves, with no relay to keep count.
//!
//! Their numbers have eight digits, and leave one remainder when divided by 11. So a wrong digit, or two that
//! have changed places, never makes another card's number.

use super::CardNumber;
use crate::Dice;

const FIRST: CardNumber = 10_000_008;
const STEP: CardNumber = 11;
pub const COUNT: CardNumber = (99_999_999 - FIRST) / STEP + 1;

pub fn pick(dice: &mut impl Dice) -> CardNumber {
    FIRST + STEP * dice.below(COUNT as usize) as CardNumber
}

pub fn holds(card: CardNumber) -> bool {
    (card.checked_sub(FIRST)).is_some_and(|past| past % STEP == 0 && past / STEP < COUNT)
}
