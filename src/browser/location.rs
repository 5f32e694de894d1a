use wasm_bindgen::JsValue;
use web_sys::UrlSearchParams;

use super::window;

/// What follows the `#`.
pub fn fragment() -> String {
    let hash = window().location().hash().unwrap_or_default();
    hash.strip_prefix('#').unwrap_or_default().into()
}

/// Changes the address without navigating or adding to the history.
pub fn replace_fragment(fragment: &str) {
    if let Ok(history) = window().history() {
        history
            .replace_state_with_url(&JsValue::NULL, "", Some(&format!("#{fragment}")))
            .ok();
    }
}

pub fn query_value(query: &str, name: &str) -> Option<String> {
    UrlSearchParams::new_with_str(query).ok()?.get(name)
}

/// The site's own address, without a fragment.
pub fn site_address() -> String {
    let address = window().location().href().unwrap_or_default();
    address.split('#').next().unwrap_or_default().into()
}
