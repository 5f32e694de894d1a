//! The versioned wrapper round everything stored, and the care taken not to overwrite what can't be read.

use std::cell::RefCell;

use wasm_bindgen::JsValue;

use super::aside;
use super::trouble::Trouble;
use crate::browser::{json, storage};

thread_local! {
    /// Keys whose unreadable text there was no room to set aside.
    static PROTECTED: RefCell<Vec<String>> = const { RefCell::new(Vec::new()) };
}

pub struct Envelope {
    pub version: u32,
    /// 0 for a game that was dealt but never touched.
    pub saved_at: u64,
    data: JsValue,
}

impl Envelope {
    pub fn open(text: &str) -> Option<Self> {
        let envelope = json::read(text)?;
        let field = |name| json::field(&envelope, name);
        Some(Self {
            version: json::from_value(field("version")?)?,
            saved_at: field("savedAt").and_then(json::from_value).unwrap_or(0),
            data: field("data").unwrap_or_default(),
        })
    }

    pub fn holds_the_same_as(&self, other: &Self) -> bool {
        self.version == other.version && json::write(&self.data) == json::write(&other.data)
    }
}

/// `None` if there is nothing under the key that this release can use.
pub fn load<T>(key: &str, version: u32, read: fn(JsValue) -> Option<T>) -> Option<T> {
    let mut loaded = None;
    load_with(key, version, &mut |data| {
        loaded = read(data);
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
    if aside::keep(key, text).is_some() {
        storage::remove(key);
        Trouble::SetAside.report();
    } else {
        PROTECTED.with_borrow_mut(|keys| keys.push(key.into()));
        Trouble::NotSaving.report();
    }
}

/// `data` is JSON.
pub fn save(key: &str, version: u32, data: &str, saved_at: u64) {
    let text = format!(r#"{{"version":{version},"savedAt":{saved_at},"data":{data}}}"#);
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
