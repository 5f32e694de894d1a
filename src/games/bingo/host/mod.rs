//! Making a set, and the way to its paper, phones and caller.

mod earlier_sets;
mod list_fields;
mod list_remarks;
mod page;
mod text;

pub use page::HostPage;
