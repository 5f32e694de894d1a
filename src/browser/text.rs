/// Turns full-width letters, digits and spaces into plain ones.
pub fn normalise(text: &str) -> String {
    js_sys::JsString::from(text).normalize("NFKC").into()
}

/// The browser's, as Rust's would add its Unicode tables to the page.
pub fn lower_case(text: &str) -> String {
    js_sys::JsString::from(text).to_lower_case().into()
}
