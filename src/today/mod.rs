//! The day's ritual: each daily puzzle, and then the mistakes that are due.

mod due;
mod next;
mod section;
mod summaries;
mod text;

pub use due::use_due;
pub use next::NextToday;
pub use section::TodaySection;
pub use summaries::{KeepSummary, Summaries, use_summaries};
