//! The site as it is served. Its page names the address for phones, which changes when a laptop is carried to the party.

use std::sync::Arc;

use anyhow::Result;
use tokio::sync::watch;

use crate::files::{Contents, Files};
use crate::page;

pub struct Site {
    built: Contents,
    for_phones: Option<String>,
    served: watch::Sender<Arc<Files>>,
}

impl Site {
    pub fn new(built: Contents, for_phones: Option<String>) -> Result<Self> {
        Ok(Self {
            served: watch::Sender::new(to_serve(&built, for_phones.as_deref())?),
            built,
            for_phones,
        })
    }

    pub fn for_phones(&self) -> Option<&str> {
        self.for_phones.as_deref()
    }

    pub fn files(&self) -> watch::Receiver<Arc<Files>> {
        self.served.subscribe()
    }

    /// Returns the address if it is new. Wi-Fi that drops usually comes back as it was, so no address changes nothing.
    pub fn move_to(&mut self, for_phones: Option<String>) -> Result<Option<&str>> {
        if for_phones.is_none() || for_phones == self.for_phones {
            return Ok(None);
        }
        self.for_phones = for_phones;
        self.served
            .send_replace(to_serve(&self.built, self.for_phones())?);
        Ok(self.for_phones())
    }
}

fn to_serve(built: &Contents, for_phones: Option<&str>) -> Result<Arc<Files>> {
    let mut contents = built.clone();
    page::announce_relay(&mut contents, for_phones)?;
    Ok(Arc::new(Files::new(contents)))
}

#[cfg(test)]
mod tests {
    use axum::http::Request;

    use super::*;
    use crate::files::PAGE;

    #[tokio::test]
    async fn the_page_follows_the_machine_to_another_network() {
        let (home, school) = ("http://192.0.2.7:81/", "http://198.51.100.9:81/");
        let built = [(PAGE.into(), r#"<html data-release="abc"><title>"#.into())];
        let mut site = Site::new(built.into(), Some(home.into())).unwrap();
        let latest = site.files();
        for (found, told, named) in [
            (Some(home), None, home),
            (None, None, home),
            (Some(school), Some(school), school),
            (Some(school), None, school),
        ] {
            assert_eq!(site.move_to(found.map(Into::into)).unwrap(), told);
            let files = latest.borrow().clone();
            let answer = files.answer(Request::new(()).into_parts().0).await;
            let page = axum::body::to_bytes(answer.into_body(), 1000).await;
            assert!(str::from_utf8(&page.unwrap()).unwrap().contains(named));
        }
    }
}
