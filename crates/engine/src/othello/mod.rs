//! The Othello engine: a selective midgame search over a learnt evaluation, and an exact endgame solver.

mod board;
mod book;
mod candidates;
mod effort;
mod engine;
mod eval;
mod kernel;
mod level;
mod memory;
mod perft;
mod search;
mod stability;
mod survey;
pub mod training;

pub use book::{BadBook, Book};
pub use effort::Effort;
pub use engine::{Clock, Engine};
pub use eval::{BadWeights, Weights};
pub use perft::perft;

/// Scores are in sixteenths of a disc, for the side to move.
const DISC: i32 = 16;

/// To the nearest.
fn in_discs(score: i32) -> i8 {
    ((score + score.signum() * DISC / 2) / DISC) as i8
}
