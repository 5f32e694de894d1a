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
    (is_web && url.username().is_empty() && names_a_machine(&url, typed)).then(|| url.href())
}

/// The browser makes a host of almost anything: `12` becomes 0.0.0.12, and `party` a name.
fn names_a_machine(url: &Url, typed: &str) -> bool {
    let host = url.hostname();
    if host
        .bytes()
        .all(|byte| byte == b'.' || byte.is_ascii_digit())
    {
        return typed.contains(&host);
    }
    // A machine on the local network may have a name of one word, which a scheme or a port shows to be meant.
    let is_meant =
        host.trim_matches('.').contains('.') || typed.contains(':') || host == "localhost";
    is_meant && !host.contains('%')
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
