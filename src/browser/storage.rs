//! `localStorage` under the site's prefix. What it refuses is held in memory, so that play goes on.

use std::cell::RefCell;

use gloo_events::EventListener;
use wasm_bindgen::JsCast;
use web_sys::{Storage, StorageEvent, StorageEventInit};

use super::window;

/// Many sites can share one origin.
const PREFIX: &str = "asobiba:";

thread_local! {
    static UNSAVED: RefCell<Vec<(String, String)>> = const { RefCell::new(Vec::new()) };
}

fn local() -> Option<Storage> {
    window().local_storage().ok().flatten()
}

fn prefixed(key: &str) -> String {
    [PREFIX, key].concat()
}

/// The latest text, whether or not it could be stored.
pub fn get(key: &str) -> Option<String> {
    let held = UNSAVED.with_borrow(|unsaved| unsaved.iter().find(|(held, _)| held == key).cloned());
    held.map(|(_, text)| text).or_else(|| get_stored(key))
}

/// What is really in storage, ignoring anything held over it.
pub fn get_stored(key: &str) -> Option<String> {
    local()?.get_item(&prefixed(key)).ok()?
}

/// Says whether the text was stored, rather than held.
pub fn set(key: &str, text: &str) -> bool {
    let stored = local().is_some_and(|local| local.set_item(&prefixed(key), text).is_ok());
    replace_held(key, (!stored).then_some(text));
    stored
}

/// Keeps the text for this visit alone, leaving what is stored untouched.
pub fn hold(key: &str, text: &str) {
    replace_held(key, Some(text));
}

pub fn remove(key: &str) {
    if let Some(local) = local() {
        local.remove_item(&prefixed(key)).ok();
    }
    replace_held(key, None);
}

fn replace_held(key: &str, text: Option<&str>) {
    UNSAVED.with_borrow_mut(|unsaved| {
        unsaved.retain(|(held, _)| held != key);
        unsaved.extend(text.map(|text| (key.into(), text.into())));
    });
    announce(key);
}

/// The keys that start with `start`, in no fixed order.
pub fn keys(start: &str) -> Vec<String> {
    let mut keys: Vec<String> = local()
        .iter()
        .flat_map(|local| js_sys::Object::keys(local.unchecked_ref::<js_sys::Object>()))
        .filter_map(|key| Some(key.as_string()?.strip_prefix(PREFIX)?.into()))
        .collect();
    UNSAVED.with_borrow(|unsaved| {
        for (key, _) in unsaved {
            if !keys.contains(key) {
                keys.push(key.clone());
            }
        }
    });
    keys.retain(|key| key.starts_with(start));
    keys
}

/// The browser tells only the other tabs of a change; this tells our own.
pub fn announce(key: &str) {
    let details = StorageEventInit::new();
    details.set_key(Some(&prefixed(key)));
    if let Ok(event) = StorageEvent::new_with_event_init_dict("storage", &details) {
        window().dispatch_event(&event).ok();
    }
}

/// Calls back when any tab changes a key that starts with `start`, until the listener is dropped.
pub fn watch(start: &str, changed: Box<dyn Fn()>) -> EventListener {
    let start = prefixed(start);
    EventListener::new(&window(), "storage", move |event| {
        let key = event.unchecked_ref::<StorageEvent>().key();
        if key.is_none_or(|key| key.starts_with(&start)) {
            changed();
        }
    })
}
