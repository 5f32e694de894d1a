//! A set's cards, on a guest's phone.

mod join;
mod more_cards;
mod page;
mod text;

pub use join::{JoinPage, NumberPage};
pub use page::GuestPage;
pub use text::TEXT as GUEST_TEXT;
