//! The browser's own JSON, which weighs nothing.

mod reader;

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
    T::deserialize(reader::Reader(value)).ok()
}

pub fn write(value: &JsValue) -> String {
    JSON::stringify(value)
        .ok()
        .and_then(|text| text.as_string())
        .unwrap_or_default()
}

pub fn read(text: &str) -> Option<JsValue> {
    JSON::parse(text).ok()
}

pub fn field(object: &JsValue, name: &str) -> Option<JsValue> {
    js_sys::Reflect::get(object, &name.into())
        .ok()
        .filter(|value| !value.is_undefined())
}

pub fn to_text<T: Serialize>(data: &T) -> String {
    write(&to_value(data))
}
