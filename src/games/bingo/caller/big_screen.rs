use gloo_events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use yew::prelude::*;

use crate::browser::{self, focus, screen};

/// Keeps the screen on, and calls on Enter or Space when no control has the focus.
#[hook]
pub fn use_big_screen(call: Callback<()>) {
    use_effect_with((), move |()| {
        let options = EventListenerOptions::enable_prevent_default();
        let keys = EventListener::new_with_options(
            &browser::document(),
            "keydown",
            options,
            move |event| {
                heed_key(event.unchecked_ref(), &call);
            },
        );
        let awake = screen::keep_awake();
        move || drop((keys, awake))
    });
}

fn heed_key(event: &KeyboardEvent, call: &Callback<()>) {
    let plain = !(event.ctrl_key() || event.alt_key() || event.meta_key());
    if !plain || !matches!(event.key().as_str(), "Enter" | " ") {
        return;
    }
    // A key held down must not empty the cage, nor take every call back.
    if focus::is_idle() || (event.repeat() && event.key() == "Enter") {
        event.prevent_default();
        if !event.repeat() {
            call.emit(());
        }
    }
}
