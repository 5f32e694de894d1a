//! WebSockets, to the relays that the page names.

use gloo_events::EventListener;
use wasm_bindgen::JsCast;
use web_sys::{Element, MessageEvent, Url, WebSocket};
use yew::Callback;

use super::{document, window};

const RELAY_TAGS: &str = "meta[name=relay]";

pub fn has_relay() -> bool {
    matches!(document().query_selector(RELAY_TAGS), Ok(Some(_)))
}

/// A server that has its own names it by an address relative to the page.
pub fn relays() -> Vec<String> {
    let Ok(tags) = document().query_selector_all(RELAY_TAGS) else {
        return Vec::new();
    };
    let address = |place| {
        let given = tags
            .get(place)?
            .unchecked_into::<Element>()
            .get_attribute("content")?;
        let url = Url::new_with_base(&given, &window().location().href().ok()?).ok()?;
        url.set_protocol(&url.protocol().replace("http", "ws"));
        Some(url.href())
    };
    (0..tags.length()).filter_map(address).collect()
}

pub enum Change {
    Opened,
    Text(String),
    Closed,
}

/// Dropping it closes it, and ends its news.
pub struct Socket {
    socket: WebSocket,
    _listeners: [EventListener; 3],
}

impl Socket {
    /// `None` if the browser won't even try, as from HTTPS to `ws://`.
    pub fn open(address: &str, changed: &Callback<Change>) -> Option<Self> {
        let socket = WebSocket::new(address).ok()?;
        let listen = |name, change: fn(&web_sys::Event) -> Change| {
            let changed = changed.clone();
            EventListener::new(&socket, name, move |event| changed.emit(change(event)))
        };
        let _listeners = [
            listen("open", |_| Change::Opened),
            listen("message", |event| {
                Change::Text(
                    event
                        .unchecked_ref::<MessageEvent>()
                        .data()
                        .as_string()
                        .unwrap_or_default(),
                )
            }),
            listen("close", |_| Change::Closed),
        ];
        Some(Self { socket, _listeners })
    }

    pub fn send(&self, text: &str) {
        self.socket.send_with_str(text).ok();
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        self.socket.close().ok();
    }
}

/// Calls back whenever a socket may have died unnoticed, or a new one might get through.
pub fn watch_waking(woke: &Callback<()>) -> [EventListener; 4] {
    ["visibilitychange", "pageshow", "online", "offline"].map(|name| {
        let woke = woke.clone();
        EventListener::new(&window(), name, move |_| {
            if !document().hidden() {
                woke.emit(());
            }
        })
    })
}
