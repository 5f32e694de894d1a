//! The evaluation: a quick sum of a learnt weight for each pattern of squares, and a network that judges better.

mod access;
mod calibration;
mod features;
mod file;
pub(super) mod large;
mod patterns;
pub(super) mod small;
mod weights;

pub use calibration::{Calibration, TERMS, terms};
pub use features::{FEATURES, Features};
pub use file::{BadWeights, Contents, KNOTS, Knots, NetworkWeights, STEPS_PER_DISC};
pub use patterns::{Sharing, VIEWS};
pub use weights::{BEST_GUESS, Weights, phase};
