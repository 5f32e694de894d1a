//! The caller: the calls, how each is announced, and the checking of claims.

mod model;
mod standings;
mod stored;

pub use model::{Action, CallFault, Caller, Job};
pub use standings::{Finding, HeadCount, Verdict};
pub use stored::SavedRound;
