use js_sys::{Array, Object, Reflect};
use web_sys::{Blob, ClipboardItem};

use super::window;

/// Says whether the text was copied. Over plain HTTP there is no clipboard.
pub async fn copy(text: &str) -> bool {
    let clipboard = window().navigator().clipboard();
    !clipboard.is_undefined() && clipboard.write_text(text).await.is_ok()
}

/// `None` if it holds no text, or the browser or the visitor won't have it read.
pub async fn read() -> Option<String> {
    let clipboard =
        Some(window().navigator().clipboard()).filter(|clipboard| !clipboard.is_undefined())?;
    clipboard
        .read_text()
        .await
        .ok()?
        .as_string()
        .filter(|text| !text.is_empty())
}

pub async fn copy_png(png: &Blob) -> bool {
    let (clipboard, forms) = (window().navigator().clipboard(), Object::new());
    Reflect::set(&forms, &"image/png".into(), png).ok();
    match ClipboardItem::new_with_record_from_str_to_blob_promise(&forms) {
        Ok(item) if !clipboard.is_undefined() => clipboard.write(&Array::of1(&item)).await.is_ok(),
        _ => false,
    }
}
