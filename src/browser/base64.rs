//! UTF-8 text as unpadded base64url, which survives any link and keeps Japanese and Chinese short.

use super::window;

pub fn encode(text: &str) -> String {
    let bytes: String = text.bytes().map(char::from).collect();
    let encoded = window().btoa(&bytes).unwrap_or_default();
    swap(encoded.trim_end_matches('='), ['+', '/'], ['-', '_'])
}

pub fn decode(encoded: &str) -> Option<String> {
    let bytes = window().atob(&swap(encoded, ['-', '_'], ['+', '/'])).ok()?;
    String::from_utf8(bytes.chars().map(|byte| byte as u8).collect()).ok()
}

fn swap(text: &str, from: [char; 2], to: [char; 2]) -> String {
    let swapped = |digit| {
        from.iter()
            .position(|&old| old == digit)
            .map_or(digit, |at| to[at])
    };
    text.chars().map(swapped).collect()
}
