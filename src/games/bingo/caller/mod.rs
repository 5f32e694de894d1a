//! The host's own screen during play: calls, claims, prizes and corrections.

mod call_box;
mod checking;
mod controls;
mod corrections;
mod keys;
mod menu;
mod page;
mod phones;
mod prizes;
mod screens;
mod text;
mod verdict;
mod winners;

use asobiba_play::bingo::caller::Caller;
use asobiba_play::bingo::event::Event;
use asobiba_play::bingo::{Hall, Pack};
use yew::prelude::*;

pub use page::{CallerPage, CallerScreen, LiveRoom};
pub use prizes::ResultsPage;

use crate::browser::{clock, socket};
use crate::state::{Handle, read_store};

/// For the components that need the caller and nothing else.
#[derive(PartialEq, Properties)]
pub struct CallerProps {
    pub caller: Handle<Caller>,
}

/// For a page that a set's link leads to.
#[derive(PartialEq, Properties)]
pub struct PackProps {
    /// The event's.
    pub name: String,
    pub pack: Pack,
}

impl PackProps {
    pub fn caller(&self) -> Caller {
        let event: Event = read_store(|store| store.load(&self.name)).unwrap_or_default();
        Caller::new(
            Hall::new(event, &self.pack, socket::has_relay()),
            clock::now(),
        )
    }
}
