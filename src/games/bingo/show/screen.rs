use asobiba_play::bingo::event::{self, Event};
use asobiba_play::bingo::{Hall, Pack};
use yew::prelude::*;

use super::{Show, Waiting};
use crate::browser::socket;
use crate::state::{use_elapsed, use_records};

#[derive(PartialEq, Properties)]
pub struct Props {
    /// With none, it follows whichever set is being called.
    pub pack: Option<Pack>,
}

/// The show in the caller's own browser. It makes the broadcast from the saved event, and changes nothing.
#[component]
pub fn ScreenPage(Props { pack }: &Props) -> Html {
    let (events, last) = (use_records::<Event>(), use_mut_ref(|| None::<Hall>));
    use_memo(events, |events| {
        let shown = match pack.as_ref().map(|pack| pack.set.id()) {
            Some(id) => event::latest_first(events)
                .into_iter()
                .find_map(|(_, event)| Some((&event.data, event.data.set(&id)?))),
            None => event::being_called(events),
        };
        let hall = shown.and_then(|(event, set)| {
            let pack = set.pack.as_ref()?;
            // Dealing thousands of cards again would hold up the caller's window.
            let Some(mut hall) = last.take().filter(|hall| hall.pack().set == pack.set) else {
                return Some(Hall::new(event.clone(), pack, socket::has_relay()));
            };
            hall.follow(event.clone());
            Some(hall)
        });
        last.replace(hall);
    });
    let hall = last.borrow();
    let (since, length) = hall.as_ref().map_or((0, 0), |hall| {
        (hall.rounds().scene_at, hall.act().length_ms())
    });
    let is_playing = use_elapsed(since, length) < length;

    match &*hall {
        Some(hall) => html! { <Show broadcast={hall.broadcast(is_playing)} /> },
        None => html! { <Waiting /> },
    }
}
