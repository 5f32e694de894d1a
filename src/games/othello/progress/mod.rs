//! What the visitor's games add up to.

mod page;
mod text;
mod weeks;

pub use page::ProgressPage;
