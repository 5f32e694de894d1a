use asobiba_play::bingo::host::HostSettings;
use gloo_events::EventListener;
use wasm_bindgen::JsCast;
use yew::prelude::*;

use crate::browser::{self, drum, speech};
use crate::state::Handle;

/// Calls sound from timers, which Safari allows only after a tap has started the drum and the voice.
/// Muting stops the voice at once.
#[hook]
pub fn use_sound(settings: &Handle<HostSettings>) {
    use_effect_with(settings.muted, |_| speech::hush());
    let settings = settings.clone();
    use_effect_with((), move |()| {
        let unlock = move |event: &Event| {
            let key = event.dyn_ref::<KeyboardEvent>().map(KeyboardEvent::key);
            // Not every key counts as a tap.
            if matches!(key.as_deref(), None | Some("Enter" | " ")) && !settings.latest().muted {
                drum::unlock();
                speech::unlock();
            }
        };
        let listeners = ["click", "keydown"]
            .map(|kind| EventListener::new(&browser::document(), kind, unlock.clone()));
        move || drop(listeners)
    });
}
