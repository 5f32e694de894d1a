//! Enter and Space call, unless they are meant for a control, and other typing finds its box.

use std::cell::Cell;
use std::rc::Rc;

use gloo_events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

use crate::browser::{self, focus};

#[hook]
pub fn use_call_keys(call: Callback<()>) {
    use_effect_with((), move |()| {
        let document = browser::document();
        let clicked = Rc::new(Cell::new(false));
        let pointer = EventListener::new(&document, "pointerdown", {
            let clicked = Rc::clone(&clicked);
            move |_| clicked.set(true)
        });
        let options = EventListenerOptions::enable_prevent_default();
        let keys = EventListener::new_with_options(&document, "keydown", options, move |event| {
            heed_key(event.unchecked_ref(), clicked.take(), &call);
        });
        move || drop((pointer, keys))
    });
}

/// The one whose button has the focus, or else the first: a real cage's, or the card number's.
fn box_for_typing() -> Option<Element> {
    let first = |selector| browser::document().query_selector(selector).ok()?;
    first(".ask:focus-within input").or_else(|| first(".ask input"))
}

/// `has_clicked` says that the pointer was used since the last key.
fn heed_key(event: &KeyboardEvent, has_clicked: bool, call: &Callback<()>) {
    if matches!(
        browser::document().query_selector("dialog[open]"),
        Ok(Some(_))
    ) {
        return;
    }
    let plain = !(event.ctrl_key() || event.alt_key() || event.meta_key());
    if plain && event.key().trim().chars().count() == 1 && !focus::takes_text() {
        return focus::on(box_for_typing());
    }
    if !plain || !matches!(event.key().as_str(), "Enter" | " ") {
        return;
    }
    // A click leaves the focus on its control, though the host never sent it there.
    if has_clicked && focus::is_on_button() {
        focus::release();
    }
    // A key held down must not empty the cage, nor take every call back.
    if focus::is_idle() || (event.repeat() && event.key() == "Enter") {
        event.prevent_default();
        if !event.repeat() {
            call.emit(());
        }
    }
}
