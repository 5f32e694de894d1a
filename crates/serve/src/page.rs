//! Tells the page of the relay, which a built site knows nothing of.

use anyhow::{Context, Result};

use crate::files::{Contents, PAGE, SERVICE_WORKER};

/// The page becomes a release of its own, or a browser would go on using a copy that it kept from another server.
pub fn announce_relay(files: &mut Contents, for_phones: Option<&str>) -> Result<()> {
    let text =
        |name| String::from_utf8_lossy(files.get(name).map_or(&[], Vec::as_slice)).into_owned();
    let (page, worker) = (text(PAGE), text(SERVICE_WORKER));
    let release = (page.split("data-release=\"").nth(1))
        .and_then(|rest| rest.split('"').next())
        .context("that folder's index.html isn't the built one: give the dist folder that `cargo xtask dist` writes")?;

    let phones = for_phones.map(|address| format!(r#"<meta name="phones" content="{address}">"#));
    let tags = format!(
        r#"<meta name="relay" content=".">{}<title"#,
        phones.unwrap_or_default()
    );
    let place = for_phones
        .unwrap_or_default()
        .replace(|sign: char| !sign.is_ascii_alphanumeric(), "");
    let own = format!("{release}-live{place}");
    files.insert(
        PAGE.into(),
        page.replacen("<title", &tags, 1)
            .replace(release, &own)
            .into(),
    );
    let worker = worker
        .replace(release, &own)
        .replace("HAS_RELAY = false", "HAS_RELAY = true");
    files.insert(SERVICE_WORKER.into(), worker.into());
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_page_and_its_worker_agree_on_a_new_release() {
        let mut files = Contents::from([
            (
                PAGE.into(),
                r#"<html data-release="abc"><title></title><!--end of abc-->"#.into(),
            ),
            (
                SERVICE_WORKER.into(),
                r#"const RELEASE = "abc"; const HAS_RELAY = false;"#.into(),
            ),
        ]);
        announce_relay(&mut files, Some("http://192.0.2.7:81/")).unwrap();
        let text = |name| String::from_utf8(files[name].clone()).unwrap();
        assert_eq!(
            text(PAGE),
            r#"<html data-release="abc-livehttp19202781"><meta name="relay" content="."><meta name="phones" content="http://192.0.2.7:81/"><title></title><!--end of abc-livehttp19202781-->"#
        );
        assert_eq!(
            text(SERVICE_WORKER),
            r#"const RELEASE = "abc-livehttp19202781"; const HAS_RELAY = true;"#
        );
    }
}
