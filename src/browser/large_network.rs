//! Othello's large network, by way of `static/large-network.js`. The workers do without it until it is here.

use std::cell::RefCell;

use js_sys::{Function, Promise};
use wasm_bindgen::prelude::*;
use yew::Callback;
use yew::platform::spawn_local;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = fetchLargeNetwork)]
    fn fetch(onprogress: &Function) -> Promise;
}

#[derive(Default)]
struct Fetching {
    is_under_way: bool,
    /// A `Blob`, which every worker reads without a copy being posted.
    file: Option<JsValue>,
    listener: Callback<Option<u8>>,
}

thread_local! {
    static FETCHING: RefCell<Fetching> = RefCell::default();
}

pub(super) fn file() -> Option<JsValue> {
    FETCHING.with_borrow(|fetching| fetching.file.clone())
}

fn tell(percent: Option<u8>) {
    let listener = FETCHING.with_borrow(|fetching| fetching.listener.clone());
    listener.emit(percent);
}

/// A download goes on if the visitor moves to another page, and one that failed is tried again.
/// The latest `listener` hears its percentage, and `None` at its end.
pub fn want(listener: Callback<Option<u8>>) {
    let is_due = FETCHING.with_borrow_mut(|fetching| {
        fetching.listener = listener;
        fetching.file.is_none() && !std::mem::replace(&mut fetching.is_under_way, true)
    });
    if is_due {
        spawn_local(async {
            let onprogress = Closure::<dyn Fn(f64)>::new(|share| tell(Some((100.0 * share) as u8)));
            let file = fetch(onprogress.as_ref().unchecked_ref()).await.ok();
            FETCHING
                .with_borrow_mut(|fetching| (fetching.file, fetching.is_under_way) = (file, false));
            tell(None);
        });
    }
}
