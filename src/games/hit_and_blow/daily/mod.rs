//! One puzzle for each local calendar date.

mod calendar;
mod page;
mod results;
mod text;

pub use page::DailyPage;
