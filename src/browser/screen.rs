//! Full screen, staying awake, and printing.

use std::cell::RefCell;
use std::rc::Rc;

use gloo_events::{EventListener, EventListenerOptions};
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
    #[wasm_bindgen(method, getter)]
    fn released(this: &WakeLockSentinel) -> bool;
}

struct Lock(WakeLockSentinel);

impl Drop for Lock {
    fn drop(&mut self) {
        self.0.release();
    }
}

/// Keeps the screen on until the result is dropped. A hidden tab loses its lock, and Safari grants one only
/// after a tap or a key, so each of those asks again if there is none.
pub fn keep_awake() -> [EventListener; 3] {
    let held = Rc::new(RefCell::new(None::<Lock>));
    let ask = move || {
        if (held.borrow().as_ref()).is_some_and(|lock| !lock.0.released()) {
            return;
        }
        if let Ok(request) = request_wake_lock("screen") {
            let held = Rc::clone(&held);
            spawn_local(async move {
                if let Ok(sentinel) = request.await {
                    held.replace(Some(Lock(sentinel.unchecked_into())));
                }
            });
        }
    };
    ask();
    ["visibilitychange", "click", "keydown"].map(|kind| {
        let (ask, options) = (ask.clone(), EventListenerOptions::run_in_capture_phase());
        EventListener::new_with_options(&document(), kind, options, move |_| ask())
    })
}

/// An iPhone has none, nor has a page in a frame that forbids it.
pub fn has_full_screen() -> bool {
    document().fullscreen_enabled()
}

pub fn is_full_screen() -> bool {
    document().fullscreen_element().is_some()
}

pub fn watch_full_screen(changed: impl Fn() + 'static) -> EventListener {
    EventListener::new(&document(), "fullscreenchange", move |_| changed())
}

/// A window and not a tab, so that it can be dragged to another screen. Says whether the browser allowed it.
pub fn open_window(address: &str, name: &str) -> bool {
    let opened = window().open_with_url_and_target_and_features(
        address,
        name,
        "popup,width=1024,height=768",
    );
    matches!(opened, Ok(Some(_)))
}

pub fn toggle_full_screen() {
    if is_full_screen() {
        document().exit_fullscreen();
    } else if let Some(root) = document().document_element() {
        root.request_fullscreen().ok();
    }
}

pub fn scroll_to_top() {
    window().scroll_to_with_x_and_y(0.0, 0.0);
}

pub fn print() {
    window().print().ok();
}

pub fn is_scrolled_past(element: &web_sys::Element) -> bool {
    element.get_bounding_client_rect().top() < 0.0
}
