use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};

use super::{document, window};

pub fn on(element: Option<Element>) {
    if let Some(element) = element {
        element.unchecked_into::<HtmlElement>().focus().ok();
    }
}

/// Tells a screen reader that the page has changed, as a page load would.
pub fn page_heading() {
    on(document().query_selector("main h1").ok().flatten());
    window().scroll_to_with_x_and_y(0.0, 0.0);
}

/// No control has the focus, so keys are free for the page's own use.
pub fn is_idle() -> bool {
    document()
        .active_element()
        .is_none_or(|element| element.matches("body, h1") == Ok(true))
}
