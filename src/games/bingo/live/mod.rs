//! The pages of a live room: a guest's, the caller's, and a screen on another device.

mod guest;
mod guest_list;
mod host;
mod news;
mod screen;
mod text;

use asobiba_play::bingo::{Pack, RoomCode};
use yew::prelude::*;

use super::show;

#[derive(PartialEq, Properties)]
pub struct RoomProps {
    code: RoomCode,
}

pub fn guests_page(code: RoomCode) -> Html {
    show::add_styles();
    html! { <guest::LiveGuestPage {code} /> }
}

pub fn callers_page(name: String, pack: Pack) -> Html {
    html! { <host::LiveCallerPage {name} {pack} /> }
}

pub fn screens_page(code: RoomCode) -> Html {
    html! { <screen::LiveScreenPage {code} /> }
}

#[derive(PartialEq, Properties)]
struct WantProps {
    ids: Vec<String>,
    onwant: Callback<Vec<String>>,
}

/// Asks the room for those of the pictures that this device lacks.
#[component]
fn WantPictures(WantProps { ids, onwant }: &WantProps) -> Html {
    let missing = super::pictures::use_gallery(ids.clone()).map(|gallery| gallery.missing());
    let onwant = onwant.clone();
    use_effect_with(missing, move |missing| {
        missing
            .iter()
            .for_each(|missing| onwant.emit(missing.clone()))
    });

    Html::default()
}
