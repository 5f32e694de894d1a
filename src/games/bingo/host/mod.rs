//! Making a set, and the way to its paper, phones and caller.

mod page;
mod text;
mod words;

pub use page::HostPage;
pub use words::fold;
