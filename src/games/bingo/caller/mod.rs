//! The big screen: calls, the board, claims and winners.

mod big_screen;
mod board;
mod by_hand;
mod controls;
mod desk;
mod jobs;
mod page;
mod text;
mod verdict;
mod winners;

pub use page::CallerPage;

use asobiba_play::bingo::caller::Caller;
use yew::Properties;

use crate::state::Handle;

/// For the components that need the caller and nothing else.
#[derive(PartialEq, Properties)]
struct CallerProps {
    caller: Handle<Caller>,
}
