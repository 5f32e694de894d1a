//! The versioned wrapper round everything stored, and the care taken not to overwrite what can't be read.

use std::cell::RefCell;

use serde::{Deserialize, Serialize};
use wasm_bindgen::JsValue;

use super::Stored;
use super::trouble::Trouble;
use crate::browser::{clock, json, storage};

thread_local! {
    /// Keys whose unreadable text there was no room to set aside.
    static PROTECTED: RefCell<Vec<String>> = const { RefCell::new(Vec::new()) };
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Envelope {
    version: u32,
    /// 0 for a game that was dealt but never touched.
    #[serde(default)]
    saved_at: u64,
    #[serde(default, with = "serde_wasm_bindgen::preserve")]
    data: JsValue,
}

impl Envelope {
    fn open(text: &str) -> Option<Self> {
        json::from_value(json::read(text)?)
    }
}

/// `None` if there is nothing under the key that this release can use.
pub fn load<T: Stored>(key: &str) -> Option<T> {
    let mut loaded = None;
    load_with(key, T::VERSION, &mut |data| {
        loaded = json::from_value(data);
        loaded.is_some()
    });
    loaded
}

fn load_with(key: &str, version: u32, accept: &mut dyn FnMut(JsValue) -> bool) {
    let Some(text) = storage::get(key) else {
        return;
    };
    let envelope = Envelope::open(&text);
    if envelope
        .as_ref()
        .is_some_and(|envelope| envelope.version > version)
    {
        Trouble::NewerRelease.report();
    } else if !envelope.is_some_and(|envelope| accept(envelope.data)) {
        set_aside(key, &text);
    }
}

fn is_protected(key: &str) -> bool {
    PROTECTED.with_borrow(|keys| keys.iter().any(|protected| protected == key))
}

fn set_aside(key: &str, text: &str) {
    if is_protected(key) {
        return;
    }
    if storage::set(&format!("aside:{}:{key}", clock::now()), text) {
        storage::remove(key);
        Trouble::SetAside.report();
    } else {
        PROTECTED.with_borrow_mut(|keys| keys.push(key.into()));
        Trouble::NotSaving.report();
    }
}

pub fn save(key: &str, version: u32, data: JsValue, saved_at: u64) {
    let text = json::write(&json::to_value(&Envelope {
        version,
        saved_at,
        data,
    }));
    let stored = storage::get_stored(key).and_then(|text| Envelope::open(&text));
    if stored.is_some_and(|stored| stored.version > version) {
        storage::hold(key, &text);
        Trouble::NewerRelease.report();
    } else if is_protected(key) {
        storage::hold(key, &text);
        Trouble::NotSaving.report();
    } else if !storage::set(key, &text) {
        Trouble::NotSaving.report();
    }
}
