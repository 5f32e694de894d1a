//! A set on paper.

mod page;
mod printing;
mod sheets;
mod text;

pub use page::PrintPage;
