use std::rc::Rc;

use asobiba_play::bingo::live::{HostAction, Line, LiveCaller};
use yew::platform::spawn_local;
use yew::prelude::*;

use super::guest_list::GuestList;
use crate::browser::album;
use crate::games::bingo::caller::{CallerScreen, LiveRoom, PackProps};
use crate::games::bingo::pictures::ids_of;
use crate::state::{use_live_model, world};

#[component]
pub fn LiveCallerPage(props: &PackProps) -> Html {
    let fresh = use_memo((), |()| LiveCaller::new(props.caller(), world().dice.id()));
    let live = use_live_model(&props.name, &*fresh);
    let caller = live.shared(|live| Rc::clone(&live.caller), HostAction::Caller);

    let (prizes, publish) = (&caller.event().prizes, live.on(HostAction::Pictures));
    let photos = prizes
        .items
        .iter()
        .filter_map(|name| prizes.details.get(name)?.photo.clone());
    let ids = caller
        .room()
        .map(|_| Vec::from_iter(ids_of(caller.kind()).into_iter().chain(photos)));
    use_effect_with(ids.filter(|ids| !ids.is_empty()), |ids| {
        if let Some(ids) = ids.clone() {
            spawn_local(async move {
                let pictures = album::load(&ids).await;
                publish.emit(
                    ids.into_iter()
                        .zip(pictures)
                        .filter_map(|(id, jpeg)| Some((id, jpeg?)))
                        .collect(),
                );
            });
        }
    });

    // The same callbacks each time, so that a message which changes nothing redraws nothing.
    let open = live.on(|()| HostAction::OpenRoom);
    let (onopen, guests) = (
        use_callback((), move |(), ()| open.emit(())),
        use_callback((), |caller, ()| html! { <GuestList {caller} /> }),
    );
    let is_cut_off = caller.room().is_some() && live.line == Line::Down;

    html! { <CallerScreen name={props.name.clone()} {caller} live={LiveRoom { onopen, is_cut_off, guests }} /> }
}
