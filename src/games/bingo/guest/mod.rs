//! One card of a set, on a guest's phone.

mod join;
mod page;
mod text;

pub use join::JoinPage;
pub use page::GuestPage;
