//! Learning the weights from self-play alone. The same seed and schedule give the same weights on any number of cores.

mod calibrate;
mod learner;
mod network_learner;
mod pattern_learner;
mod self_play;
#[cfg(test)]
mod tests;

pub use calibrate::calibrate;
pub use learner::Learner;
pub use self_play::{Lesson, Sample, self_play};
