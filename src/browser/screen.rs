//! Full screen, staying awake, and printing.

use std::cell::RefCell;
use std::rc::Rc;

use gloo_events::EventListener;
use js_sys::Promise;
use wasm_bindgen::prelude::*;
use yew::platform::spawn_local;

use super::{document, window};

// web-sys has the wake lock only behind a compiler flag.
#[wasm_bindgen]
extern "C" {
    /// Throws over plain HTTP, where there is no wake lock.
    #[wasm_bindgen(catch, js_namespace = ["navigator", "wakeLock"], js_name = request)]
    fn request_wake_lock(kind: &str) -> Result<Promise, JsValue>;

    type WakeLockSentinel;
    #[wasm_bindgen(method)]
    fn release(this: &WakeLockSentinel);
}

struct Lock(WakeLockSentinel);

impl Drop for Lock {
    fn drop(&mut self) {
        self.0.release();
    }
}

/// Keeps the screen on until the result is dropped. A hidden tab loses its lock, so it asks again on return.
pub fn keep_awake() -> EventListener {
    let held = Rc::new(RefCell::new(None));
    let ask = move || {
        if let Ok(request) = request_wake_lock("screen") {
            let held = Rc::clone(&held);
            spawn_local(async move {
                let granted = request.await.ok();
                held.replace(granted.map(|sentinel| Lock(sentinel.unchecked_into())));
            });
        }
    };
    ask();
    EventListener::new(&document(), "visibilitychange", move |_| ask())
}

/// An iPhone has none, nor has a page in a frame that forbids it.
pub fn has_full_screen() -> bool {
    document().fullscreen_enabled()
}

pub fn toggle_full_screen() {
    if document().fullscreen_element().is_some() {
        document().exit_fullscreen();
    } else if let Some(root) = document().document_element() {
        root.request_fullscreen().ok();
    }
}

pub fn print() {
    window().print().ok();
}

pub fn is_scrolled_past(element: &web_sys::Element) -> bool {
    element.get_bounding_client_rect().top() < 0.0
}
