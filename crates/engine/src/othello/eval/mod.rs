//! The evaluation: a learnt weight for the contents of each pattern of squares, and a network that corrects their sum.

mod access;
mod features;
mod file;
mod inputs;
pub(super) mod network;
mod patterns;
mod weights;

pub use features::{FEATURES, Features};
pub use file::{BadWeights, KNOTS, Knots, STEPS_PER_DISC, encode};
pub use inputs::{INPUTS, Inputs, VIEWS, input_images};
pub use patterns::Sharing;
pub use weights::{BEST_GUESS, Weights, phase};
