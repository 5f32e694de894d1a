//! Learning the weights from self-play alone. The same seed and schedule give the same weights on any number of cores.

mod adam;
mod calibrate;
mod dense;
mod games;
mod large_learner;
mod learner;
mod pattern_learner;
mod row;
mod self_play;
mod small_learner;
mod sparse;
#[cfg(test)]
mod tests;

pub use super::eval::large::{BadShape, Shape};
pub use calibrate::calibrate;
pub use games::{BadGames, Games, Sample};
pub use learner::{Design, Learner};
pub use self_play::{Lesson, self_play};
