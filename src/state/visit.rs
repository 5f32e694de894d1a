use asobiba_play::World;
use asobiba_play::route::{Address, BadLink, Routable};
use asobiba_play::saves::Store;
use gloo_events::EventListener;
use yew::prelude::*;

use super::store::{change_store, world};
use crate::browser::{self, focus, location};

/// The number of this arrival at an address, and the address. Each mounts its page afresh.
#[hook]
pub fn use_visit() -> (u32, Address) {
    let visit = use_state(|| (0, Address::read(&location::link())));
    let latest = visit.clone();
    use_effect_with((), move |()| {
        let listener = EventListener::new(&browser::window(), "hashchange", move |_| {
            focus::expect_page();
            latest.set((latest.0 + 1, Address::read(&location::link())));
        });
        move || drop(listener)
    });
    (*visit).clone()
}

/// Does what a link asks for, before its page is drawn, and leaves the address as a reload should find it.
pub fn follow<R: Routable>(address: &Address) -> Result<R, BadLink<R::Fault>> {
    let asked = R::read(address)?;
    let before = asked.to_string();
    let shown = change_store(|store| asked.follow(store, &mut world()))?;
    if shown.to_string() != before {
        location::replace(&shown);
    }
    Ok(shown)
}

/// For a change to saves that no model has open, such as what a link does besides.
pub fn change_saves<T>(change: impl FnOnce(&mut Store, &mut World) -> T) -> T {
    change_store(|store| change(store, &mut world()))
}
