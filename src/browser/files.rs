//! Text files, in and out.

use gloo_timers::callback::Timeout;
use js_sys::Array;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Blob, BlobPropertyBag, File, HtmlElement, Url};
use yew::Callback;

use super::{document, promise};

#[derive(Clone, Copy, PartialEq)]
pub enum FileFault {
    TooBig,
    Unreadable,
}

/// A file over the limit is refused without being read.
pub fn read(file: &File, limit_in_bytes: u32, read: Callback<Result<String, FileFault>>) {
    if file.size() > f64::from(limit_in_bytes) {
        return read.emit(Err(FileFault::TooBig));
    }
    let text = |text: Option<JsValue>| {
        text.and_then(|text| text.as_string())
            .ok_or(FileFault::Unreadable)
    };
    promise::settle(file.text(), read.reform(text));
}

pub fn download(name: &str, text: &str) -> Option<()> {
    const TIME_TO_START_MS: u32 = 60_000;
    // Any other type makes some browsers add an ending to the name.
    let kind = BlobPropertyBag::new();
    kind.set_type("application/octet-stream");
    let blob = Blob::new_with_str_sequence_and_options(&Array::of1(&text.into()), &kind).ok()?;
    let address = Url::create_object_url_with_blob(&blob).ok()?;
    let link: HtmlElement = document().create_element("a").ok()?.unchecked_into();
    link.set_attribute("href", &address).ok()?;
    link.set_attribute("download", name).ok()?;
    link.click();
    Timeout::new(TIME_TO_START_MS, move || {
        drop(Url::revoke_object_url(&address))
    })
    .forget();
    Some(())
}
