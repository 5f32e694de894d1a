//! Othello on the 8×8 board. Passes are forced, so records leave them out.

mod bitboard;
mod colour;
mod position;

pub use colour::Colour;
pub use position::{IllegalMove, Outcome, Position};

pub type Square = crate::Square<8>;
