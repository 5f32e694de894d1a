use asobiba_play::bingo::Room;
use asobiba_play::bingo::host::{Action, HostSettings};
use yew::prelude::*;

use crate::state::Handle;

/// For whatever prints, shows or calls a set's cards: it keeps the set within the host's reach.
#[hook]
pub fn use_set(room: &Room, settings: &Handle<HostSettings>) {
    let keep = settings.on(Action::UseSet);
    use_effect_with(room.clone(), move |room| keep.emit(room.clone()));
}
