use std::fmt::Display;

use wasm_bindgen::JsValue;

use super::{address, document, window};

/// The address from its `#` on.
pub fn link() -> String {
    window().location().hash().unwrap_or_default()
}

/// Goes to a route, as a click on its link would.
pub fn go_to(route: &impl Display) {
    window().location().set_hash(&route.to_string()).ok();
}

/// Changes the address without navigating or adding to the history.
pub fn replace(route: &impl Display) {
    if let Ok(history) = window().history() {
        history
            .replace_state_with_url(&JsValue::NULL, "", Some(&route.to_string()))
            .ok();
    }
}

/// Where others find the site: where `asobiba-serve --lan` says, or else at this page, without the query that it was reached by.
pub fn site_address() -> String {
    let tag = document()
        .query_selector("meta[name=phones]")
        .ok()
        .flatten();
    let for_phones = tag.and_then(|tag| tag.get_attribute("content"));
    let own = window().location().href().unwrap_or_default();
    let address = for_phones
        .filter(|_| address::is_local(&own))
        .unwrap_or(own);
    address.split(['?', '#']).next().unwrap_or_default().into()
}

/// A route's link in full, to send to someone else.
pub fn full_link(route: &impl Display) -> String {
    format!("{}{route}", site_address())
}
