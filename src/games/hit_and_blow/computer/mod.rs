//! The visitor thinks of a number, and the coach guesses it.

mod model;
mod page;
mod text;

pub use page::ComputerPage;
