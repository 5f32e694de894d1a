//! The browser's own JSON, which weighs nothing.

use js_sys::JSON;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_wasm_bindgen::Serializer;
use wasm_bindgen::{JsValue, UnwrapThrowExt};

pub fn to_value<T: Serialize>(data: &T) -> JsValue {
    data.serialize(&Serializer::json_compatible())
        .unwrap_throw()
}

pub fn from_value<T: DeserializeOwned>(value: JsValue) -> Option<T> {
    serde_wasm_bindgen::from_value(value).ok()
}

pub fn write(value: &JsValue) -> String {
    JSON::stringify(value).unwrap_throw().into()
}

pub fn read(text: &str) -> Option<JsValue> {
    JSON::parse(text).ok()
}
