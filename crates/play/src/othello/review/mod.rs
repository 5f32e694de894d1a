//! Judging each move of a game, and the screen that goes through it.

mod appraisal;
mod findings;
mod kept;
mod knowledge;
mod model;
mod reviewer;
mod story;
mod stretches;

pub(super) use appraisal::Appraisal;
pub use findings::Findings;
pub(super) use kept::{CloserLook, KeptReview};
pub use model::{Action, Review};
pub use reviewer::{Remark, Reviewer, Verdict};
pub use story::Story;
pub use stretches::{Stretch, stretches};
