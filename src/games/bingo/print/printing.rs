//! Paper shows all that was typed, however far the drawing of a large set lags.

use gloo_events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use yew::prelude::*;

use crate::browser::{self, screen};

/// Gives the way to print once the page is drawn, which Ctrl+P takes too.
/// `catch_up` runs before any print, also one from the browser's menu.
#[hook]
pub fn use_printing(catch_up: Callback<()>) -> Callback<()> {
    let requests = use_state(|| 0u32);
    use_effect_with(*requests, |&requests| {
        if requests > 0 {
            screen::print();
        }
    });
    let print = catch_up.reform(move |()| requests.set(*requests + 1));

    let on_shortcut = print.clone();
    use_effect_with((), move |()| {
        let (window, options) = (
            browser::window(),
            EventListenerOptions::enable_prevent_default(),
        );
        let keys = EventListener::new_with_options(&window, "keydown", options, move |event| {
            if is_print_shortcut(event.unchecked_ref()) {
                event.prevent_default();
                on_shortcut.emit(());
            }
        });
        let menu = EventListener::new(&window, "beforeprint", move |_| catch_up.emit(()));
        move || drop((keys, menu))
    });
    print
}

fn is_print_shortcut(event: &KeyboardEvent) -> bool {
    (event.ctrl_key() || event.meta_key())
        && !event.shift_key()
        && !event.alt_key()
        && event.key() == "p"
}
