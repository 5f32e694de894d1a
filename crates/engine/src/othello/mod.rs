//! The Othello engine: a selective midgame search over a learnt evaluation, and an exact endgame solver.

mod board;
mod engine;
mod eval;
mod kernel;
mod level;
mod perft;
mod search;
mod stability;
mod study;
pub mod training;

pub use engine::{Clock, Effort, Engine};
pub use eval::{BadWeights, Weights};
pub use perft::perft;

/// Scores are in sixteenths of a disc, for the side to move.
const DISC: i32 = 16;
