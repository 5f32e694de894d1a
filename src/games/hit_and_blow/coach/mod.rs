//! The hint, the secrets left and the review. Each works from the turns alone.

mod hint;
mod panel;
mod review;
mod secrets_left;
mod text;

pub use hint::HintLine;
pub use panel::CoachPanel;
