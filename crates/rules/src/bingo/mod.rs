//! 75-ball Bingo.

mod card;
mod marked_card;

pub use card::Card;
pub use marked_card::{FreeCell, MarkedCard, Standing};

pub type Square = crate::Square<5>;
