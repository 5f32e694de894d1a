//! What the screens of two-sided games share, whoever sits at them.

pub mod friend;
pub mod live;

mod away;
mod clock;
mod controls;
mod opponents;
mod portraits;
mod status;
mod text;

use std::rc::Rc;

use asobiba_play::versus::{Play, Portable};
use yew::prelude::*;

pub use away::{Friend, Slot};

pub use controls::{MatchMenu, MatchToolbar};
pub use opponents::{Level, Levels, OpponentCards, use_three_levels};
pub use portraits::{Player, Portraits};
pub use status::MatchStatus;
pub use text::{TEXT as VERSUS_TEXT, Text as VersusText};

use crate::state::Handle;

/// What a game's screen is given, here or with a friend.
#[derive(Clone, PartialEq, Properties)]
pub struct MatchProps<G: Portable> {
    pub play: Handle<Play<G>>,
    pub friend: Option<Rc<Friend>>,
}

impl<G: Portable> MatchProps<G> {
    pub fn here(play: Handle<Play<G>>) -> Self {
        Self { play, friend: None }
    }

    /// Empty with no friend.
    pub fn slot(&self, slot: Slot) -> Html {
        self.friend
            .as_ref()
            .map(|friend| friend.fill.emit(slot))
            .unwrap_or_default()
    }
}
