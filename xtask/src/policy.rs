//! The page's Content-Security-Policy, which names its inline scripts and styles by hash.

use anyhow::{Result, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use sha2::{Digest, Sha256};

const CHARSET: &str = r#"<meta charset="utf-8">"#;

pub fn add_to(page: &str) -> Result<String> {
    ensure!(
        page.contains(CHARSET),
        "index.html has no {CHARSET} to put the policy after"
    );
    let policy = format!(
        "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'{}; style-src{}; img-src 'self'; \
         connect-src 'self'; worker-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none'",
        hashes(page, "script"),
        hashes(page, "style"),
    );
    let meta =
        format!(r#"{CHARSET}<meta http-equiv="Content-Security-Policy" content="{policy}">"#);
    Ok(page.replacen(CHARSET, &meta, 1))
}

fn hashes(page: &str, tag: &str) -> String {
    page.split(&format!("<{tag}"))
        .skip(1)
        .filter_map(|element| element.split_once('>')?.1.split_once(&format!("</{tag}>")))
        .map(|(content, _)| {
            format!(
                " 'sha256-{}'",
                BASE64_STANDARD.encode(Sha256::digest(content))
            )
        })
        .collect()
}
