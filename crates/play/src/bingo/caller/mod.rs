//! The caller: the calls, how each is announced, and the checking of claims.

mod call;
mod model;
mod standings;
mod stored;

pub use call::CallFault;
pub use model::{Action, Caller, Job};
pub use standings::{Finding, HeadCount, Verdict};
pub use stored::SavedRound;
