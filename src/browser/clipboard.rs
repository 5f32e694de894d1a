use yew::Callback;

use super::{promise, window};

/// Emits whether the text was copied. Over plain HTTP there is no clipboard.
pub fn copy(text: &str, copied: Callback<bool>) {
    let clipboard = window().navigator().clipboard();
    if clipboard.is_undefined() {
        copied.emit(false);
    } else {
        promise::settle(
            clipboard.write_text(text),
            copied.reform(|done: Option<_>| done.is_some()),
        );
    }
}
