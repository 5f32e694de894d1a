//! The address of a relay that a site is built for.

use std::str::FromStr;

use anyhow::{Context, Error, Result, ensure};
use url::Url;

#[derive(Clone, Debug)]
pub struct Relay(Url);

impl FromStr for Relay {
    type Err = Error;

    fn from_str(given: &str) -> Result<Self> {
        let url = Url::parse(given)
            .ok()
            .filter(|url| ["wss", "ws"].contains(&url.scheme()));
        let mut url =
            url.context("a relay's address starts with wss://, or ws:// for a site on plain HTTP")?;
        ensure!(
            url.username().is_empty() && url.password().is_none(),
            "every visitor would see that password"
        );
        let is_plain = |letter: char| letter.is_ascii_alphanumeric() || "-.".contains(letter);
        ensure!(
            url.host_str()
                .is_some_and(|host| host.chars().all(is_plain)),
            "a page's policy can name a host only by letters, digits, hyphens and dots"
        );
        url.set_fragment(None);
        Ok(Self(url))
    }
}

impl Relay {
    pub fn origin(&self) -> String {
        self.0.origin().ascii_serialization()
    }

    /// What tells the page of it. A URL has no other sign that HTML would misread.
    pub fn tag(&self) -> String {
        format!(
            r#"<meta name="relay" content="{}">"#,
            self.0.as_str().replace('&', "&amp;")
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_policy_gets_the_origin_and_the_page_the_whole() -> Result<()> {
        let relay: Relay = r#" WSS://Relay.Example:7447/a"b?c&d#e"#.parse()?;
        assert_eq!(relay.origin(), "wss://relay.example:7447");
        assert_eq!(
            relay.tag(),
            r#"<meta name="relay" content="wss://relay.example:7447/a%22b?c&amp;d">"#
        );
        Ok(())
    }

    #[test]
    fn what_would_widen_the_policy_is_refused() {
        for given in [
            "relay.example",
            "https://relay.example",
            "wss://*",
            "wss://a;b",
            "wss://a\"b",
            "wss://me:word@a.example",
            "wss://[::1]",
        ] {
            assert!(given.parse::<Relay>().is_err(), "{given}");
        }
    }
}
