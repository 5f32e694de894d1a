//! The only code that touches storage, the clock, entropy and the browser's other services.

pub mod address;
pub mod album;
pub mod appearance;
pub mod clipboard;
pub mod clock;
pub mod content;
pub mod database;
pub mod double_tap;
pub mod drum;
pub mod entropy;
pub mod files;
pub mod fitting;
pub mod focus;
pub mod keeping;
pub mod large_network;
pub mod location;
pub mod picture;
pub mod screen;
pub mod sharing;
pub mod socket;
pub mod sound;
pub mod speech;
pub mod storage;
pub mod styles;
pub mod text;
pub mod workers;

use wasm_bindgen::UnwrapThrowExt;
use web_sys::{Document, Window};

pub fn window() -> Window {
    web_sys::window().unwrap_throw()
}

pub fn document() -> Document {
    window().document().unwrap_throw()
}

/// Only for the ways of a browser that no feature test shows.
fn user_agent() -> String {
    window().navigator().user_agent().unwrap_or_default()
}
