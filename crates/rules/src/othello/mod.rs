//! Othello on the 8×8 board. Passes are forced, so records leave them out.

mod bitboard;
mod colour;
mod handicap;
mod opening;
mod played;
mod position;
pub mod record;
mod review;
pub mod shape;
mod symmetry;

pub use colour::Colour;
pub use handicap::LARGEST_HANDICAP;
pub use opening::Opening;
pub use played::Played;
pub use position::{IllegalMove, Outcome, Position};
pub use review::Judgement;
pub use symmetry::Symmetry;

pub type Square = crate::Square<8>;

/// The moves run together, as in `f5d6c3`.
pub fn transcript(moves: &[Square]) -> String {
    moves.iter().map(Square::to_string).collect()
}
