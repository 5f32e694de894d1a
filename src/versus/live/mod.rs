//! What a match has besides when a friend plays it live: the invitation, who is here, offers, reactions and the series.

mod ending;
mod invitation;
mod notices;
mod page;
mod status;
mod text;
mod toolbar;

use asobiba_play::live::{Action, LiveGame};
use asobiba_play::route::Address;
use asobiba_play::versus::Portable;
use yew::prelude::*;

pub use page::open;

use crate::browser::socket;
use crate::state::Handle;
use crate::versus::friend::NameFields;

pub fn is_link(address: &Address) -> bool {
    asobiba_play::live::is_link(address, socket::has_relay)
}

fn name_fields<G: Portable>(game: &Handle<LiveGame<G>>, with_friends: bool) -> Html {
    let latest = game.clone();
    html! { <NameFields names={move |()| latest.latest().typed_names.clone()} onrename={game.on(Action::Rename)} {with_friends} /> }
}

#[derive(PartialEq, Properties)]
struct LiveProps<G: Portable> {
    game: Handle<LiveGame<G>>,
    /// The game's, for a message to the friend.
    #[prop_or_default]
    title: &'static str,
    #[prop_or_default]
    sides: [&'static str; 2],
}
