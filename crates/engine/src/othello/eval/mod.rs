//! The evaluation: a sum of learnt weights, one for the contents of each pattern of squares.

mod access;
mod features;
mod file;
mod patterns;
mod weights;

pub use features::{FEATURES, Features};
pub use file::{BadWeights, KNOTS, Knots, STEPS_PER_DISC, encode};
pub use patterns::Sharing;
pub use weights::{Weights, phase};
