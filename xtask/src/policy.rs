//! The page's Content-Security-Policy, which names its inline scripts and styles by hash.

use anyhow::Result;

use base64::prelude::{BASE64_STANDARD, Engine};
use sha2::{Digest, Sha256};

use crate::html;
use crate::relay::Relay;

pub fn add_to(page: &str, relays: &[Relay]) -> Result<String> {
    let origins: String = relays
        .iter()
        .map(|relay| format!(" {}", relay.origin()))
        .collect();
    let policy = format!(
        "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'{}; style-src{}; img-src 'self' data: blob:; \
         connect-src 'self'{origins}; worker-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none'",
        hashes(page, "script")?,
        hashes(page, "style")?,
    );
    html::insert_before(
        page,
        "title",
        &format!(r#"<meta http-equiv="Content-Security-Policy" content="{policy}">"#),
    )
}

fn hashes(page: &str, tag: &str) -> Result<String> {
    let texts = html::texts(page, tag)?;
    Ok(texts
        .iter()
        .map(|text| format!(" '{}'", integrity(text.as_bytes())))
        .collect())
}

/// The form of hash that browsers check.
pub fn integrity(bytes: &[u8]) -> String {
    format!("sha256-{}", BASE64_STANDARD.encode(Sha256::digest(bytes)))
}
