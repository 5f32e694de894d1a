//! Names a build by its contents, and tells the service worker which files make it whole.

use std::fmt::Write;
use std::fs;
use std::path::Path;

use anyhow::Result;
use sha2::{Digest, Sha256};

use crate::relay::Relay;
use crate::{dist, html, policy};

const PAGE: &str = "index.html";
const SERVICE_WORKER: &str = "service-worker.js";

/// The page fetches and keeps it by itself, and only when it is wanted.
const LARGE_NETWORK: &str = "othello-large.weights";

pub fn seal(site: &Path, relays: &[Relay]) -> Result<()> {
    let tags: String = relays.iter().map(Relay::tag).collect();
    let page = html::insert_before(&fs::read_to_string(site.join(PAGE))?, "title", &tags)?;
    fs::write(site.join(PAGE), &page)?;
    let everything = dist::files(site)?
        .iter()
        .fold(Sha256::new(), |hash, (_, bytes)| hash.chain_update(bytes));
    let release = &format!("{:x}", everything.finalize())[..12];

    let page = html::set(&page, "html", "data-release", release)?;
    let large_network = policy::integrity(&fs::read(site.join(LARGE_NETWORK))?);
    let page = html::set(&page, "html", "data-large-network", &large_network)?;
    // By this the service worker knows the page to be whole, even if the host adds to it.
    let page = format!("{}<!--end of {release}-->", policy::add_to(&page, relays)?);
    fs::write(site.join(PAGE), page)?;

    let has_relay = !relays.is_empty();
    let mut script =
        format!("const RELEASE = {release:?};\nconst HAS_RELAY = {has_relay};\nconst FILES = {{\n");
    for (address, bytes) in dist::files(site)?
        .iter()
        .filter(|(address, _)| ![SERVICE_WORKER, LARGE_NETWORK].contains(&address.as_str()))
    {
        // Some hosts redirect the page's own name to its folder.
        let address = if address == PAGE { "./" } else { address };
        writeln!(script, "  {address:?}: {:?},", policy::integrity(bytes))?;
    }
    writeln!(
        script,
        "}};\n{}",
        fs::read_to_string(site.join(SERVICE_WORKER))?
    )?;
    Ok(fs::write(site.join(SERVICE_WORKER), script)?)
}

#[cfg(test)]
mod tests {
    use xshell::Shell;

    use super::*;

    /// The page, and the service worker's first two lines.
    fn sealed(relays: &[&str]) -> Result<(String, Vec<String>)> {
        let folder = Shell::new()?.create_temp_dir()?;
        let path = |name| folder.path().join(name);
        fs::write(path(PAGE), "<html><title></title>")?;
        fs::write(path(SERVICE_WORKER), "")?;
        fs::write(path(LARGE_NETWORK), "")?;
        seal(
            folder.path(),
            &relays
                .iter()
                .map(|relay| relay.parse())
                .collect::<Result<Vec<_>>>()?,
        )?;
        let worker = fs::read_to_string(path(SERVICE_WORKER))?;
        Ok((
            fs::read_to_string(path(PAGE))?,
            worker.lines().take(2).map(Into::into).collect(),
        ))
    }

    #[test]
    fn only_the_relays_that_are_asked_for_are_named() -> Result<()> {
        let (plain, plain_worker) = sealed(&[])?;
        assert!(plain.contains("connect-src 'self';") && !plain.contains("relay"));
        assert_eq!(plain_worker[1], "const HAS_RELAY = false;");

        let (live, live_worker) = sealed(&["wss://a.example/nostr", "wss://b.example:444"])?;
        assert!(live.contains("connect-src 'self' wss://a.example wss://b.example:444;"));
        assert!(live.contains(r#"<meta name="relay" content="wss://a.example/nostr"><meta name="relay" content="wss://b.example:444/">"#));
        assert_eq!(live_worker[1], "const HAS_RELAY = true;");
        assert_ne!(live_worker[0], plain_worker[0]);
        Ok(())
    }
}
