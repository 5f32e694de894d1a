//! A set on paper.

mod page;
mod sheets;
mod text;

pub use page::PrintPage;
