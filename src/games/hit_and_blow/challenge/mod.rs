//! A secret chosen by one player, and sent to another in a link.

mod compose;
mod play;
mod text;

pub use compose::ComposePage;
pub use play::{ChallengePage, MangledChallengePage};
