//! What the browser promises to keep: the saves, and the site's own files.

use std::cell::Cell;

use js_sys::Promise;
use web_sys::StorageManager;

use super::window;

thread_local! {
    static ASKED: Cell<bool> = const { Cell::new(false) };
}

/// Over plain HTTP there is none.
fn storage() -> Option<StorageManager> {
    Some(window().navigator().storage()).filter(|storage| !storage.is_undefined())
}

async fn is_yes(answer: Option<Promise>) -> Option<bool> {
    answer?.await.ok()?.as_bool()
}

/// Asks the browser not to erase the saves by itself, once a visit. Firefox puts the question to the visitor.
pub async fn ask_to_persist() {
    if !ASKED.replace(true) {
        is_yes(storage().and_then(|storage| storage.persist().ok())).await;
    }
}

pub async fn is_persistent() -> bool {
    is_yes(storage().and_then(|storage| storage.persisted().ok())).await == Some(true)
}

/// Waits until the site has all its files. It is false where the browser can't keep them.
pub async fn becomes_ready_offline() -> bool {
    let workers = window().navigator().service_worker();
    let ready = (!workers.is_undefined()).then(|| workers.ready().ok());
    match ready.flatten() {
        Some(ready) => ready.await.is_ok(),
        None => false,
    }
}
