//! `localStorage` under the site's prefix.

use asobiba_play::saves::{Backend, NoRoom};
use gloo_events::EventListener;
use js_sys::Object;
use wasm_bindgen::JsCast;
use web_sys::{Storage, StorageEvent, StorageEventInit};

use super::window;

/// Many sites can share one origin.
const PREFIX: &str = "asobiba:";

pub struct LocalStorage;

/// `None` where the browser denies it.
fn local() -> Option<Storage> {
    window().local_storage().ok().flatten()
}

fn prefixed(key: &str) -> String {
    format!("{PREFIX}{key}")
}

impl Backend for LocalStorage {
    fn get(&self, key: &str) -> Option<String> {
        local()?.get_item(&prefixed(key)).ok()?
    }

    fn set(&mut self, key: &str, text: &str) -> Result<(), NoRoom> {
        let local = local().ok_or(NoRoom)?;
        local.set_item(&prefixed(key), text).or(Err(NoRoom))
    }

    fn remove(&mut self, key: &str) {
        if let Some(local) = local() {
            local.remove_item(&prefixed(key)).ok();
        }
    }

    fn keys(&self) -> Vec<String> {
        local()
            .iter()
            .flat_map(|local| Object::keys(local.unchecked_ref::<Object>()))
            .filter_map(|key| Some(key.as_string()?.strip_prefix(PREFIX)?.into()))
            .collect()
    }
}

/// The browser tells only the other tabs of a change; this tells our own.
pub fn announce(kind: &str) {
    let details = StorageEventInit::new();
    details.set_key(Some(&format!("{PREFIX}{kind}:")));
    if let Ok(event) = StorageEvent::new_with_event_init_dict("storage", &details) {
        window().dispatch_event(&event).ok();
    }
}

/// For [`watch`].
pub const ANY_KIND: &str = "";

/// Calls back when any tab changes a save of that kind, until the listener is dropped.
pub fn watch(kind: &str, changed: impl Fn() + 'static) -> EventListener {
    let start = match kind {
        ANY_KIND => PREFIX.into(),
        _ => format!("{PREFIX}{kind}:"),
    };
    EventListener::new(&window(), "storage", move |event| {
        let key = event.unchecked_ref::<StorageEvent>().key();
        if key.is_none_or(|key| key.starts_with(&start)) {
            changed();
        }
    })
}
