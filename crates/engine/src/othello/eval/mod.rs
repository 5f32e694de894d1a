//! The evaluation: a learnt weight for the contents of each pattern of squares, and a network that corrects their sum.

mod access;
mod calibration;
mod features;
mod file;
mod inputs;
pub(super) mod network;
mod patterns;
mod weights;

pub use calibration::{Calibration, TERMS, terms};
pub use features::{FEATURES, Features};
pub use file::{BadWeights, Contents, KNOTS, Knots, STEPS_PER_DISC};
pub use inputs::{INPUTS, Inputs, RUNS, VIEWS, input_images};
pub use patterns::Sharing;
pub use weights::{BEST_GUESS, Weights, phase};
