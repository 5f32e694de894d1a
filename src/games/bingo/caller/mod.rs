//! The big screen: calls, the board, claims and winners.

mod board;
mod by_hand;
mod check;
mod controls;
mod effects;
mod model;
mod page;
mod text;
mod winners;

pub use page::CallerPage;
