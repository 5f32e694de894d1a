//! Learning the weights from self-play alone. The same seed and schedule give the same weights on any number of cores.

mod learner;
mod self_play;

pub use learner::Learner;
pub use self_play::{Lesson, Sample, self_play};
