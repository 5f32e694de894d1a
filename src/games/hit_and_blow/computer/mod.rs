//! The visitor thinks of a number, and the coach guesses it.

mod page;
mod status_line;
mod text;

pub use page::ComputerPage;
