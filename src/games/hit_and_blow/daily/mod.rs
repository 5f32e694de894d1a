//! One puzzle for each local calendar date.

mod page;
mod share;
mod statistics;
mod text;

pub use page::DailyPage;
