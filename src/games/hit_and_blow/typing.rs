//! Lets a code be typed wherever the focus is.

use gloo_events::EventListener;
use wasm_bindgen::JsCast;
use yew::prelude::*;

use super::code_box::CodeBox;
use crate::browser::text::normalise;
use crate::browser::{document, focus};
use crate::ui::on_enter;

#[hook]
pub fn use_typing(code_box: &CodeBox, submit: &Callback<()>) {
    let (code_box, submit) = (code_box.clone(), on_enter(submit));
    use_effect(move || {
        let listener = EventListener::new(&document(), "keydown", move |event| {
            let event: &KeyboardEvent = event.unchecked_ref();
            if event.ctrl_key() || event.meta_key() || event.alt_key() || focus::takes_text() {
                return;
            }
            let key = normalise(&event.key());
            if key == "Backspace" || key.parse::<u8>().is_ok() {
                // The browser then types the key where the focus has gone.
                code_box.focus();
            } else if focus::is_idle() && !code_box.is_empty() {
                submit.emit(event.clone());
            }
        });
        move || drop(listener)
    });
}
