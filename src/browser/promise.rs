use js_sys::Promise;
use wasm_bindgen::JsValue;
use yew::Callback;

/// Emits the promise's value, or `None` if it is rejected.
pub fn settle(promise: Promise, settled: Callback<Option<JsValue>>) {
    yew::platform::spawn_local(async move { settled.emit(promise.await.ok()) });
}
