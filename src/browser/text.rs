/// Turns full-width letters, digits and spaces into plain ones.
pub fn normalise(text: &str) -> String {
    js_sys::JsString::from(text).normalize("NFKC").into()
}
