//! Addresses that other devices are sent to.

use web_sys::Url;

use super::text::normalise;

/// A typed web address in full, without its fragment.
pub fn read(typed: &str) -> Option<String> {
    let typed = normalise(typed);
    let typed = typed.trim();
    let scheme = match typed.split_once('/') {
        Some((start, _)) if start.ends_with(':') => "",
        // A machine known only by its number has no certificate.
        _ if typed
            .bytes()
            .take_while(|byte| !b":/".contains(byte))
            .all(|byte| byte <= b'9') =>
        {
            "http://"
        }
        _ => "https://",
    };
    let url = Url::new(&[scheme, typed].concat()).ok()?;
    url.set_hash("");
    let is_web = matches!(url.protocol().as_str(), "http:" | "https:");
    (is_web && !url.hostname().contains('%')).then(|| url.href())
}

/// Whether the address means "this device" to whoever opens it.
pub fn is_local(address: &str) -> bool {
    let host = Url::new(address)
        .map(|url| url.hostname())
        .unwrap_or_default();
    matches!(host.as_str(), "localhost" | "[::1]" | "[::]" | "0.0.0.0")
        || host.ends_with(".localhost")
        || host.starts_with("127.")
}
