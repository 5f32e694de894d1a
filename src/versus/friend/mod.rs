//! What a match has besides when a friend plays it by link: its page, notices, sending, and the rematch.

mod ending;
mod notice;
mod options;
mod page;
mod sending;
mod text;

pub use page::open;

pub(super) use options::NameFields;
pub(super) use page::NoGame;
pub(super) use sending::CodeButton;
pub(super) use text::TEXT as FRIEND_TEXT;
