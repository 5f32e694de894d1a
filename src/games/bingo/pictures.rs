//! The pictures of a set, as this device has them.

use std::collections::BTreeMap;
use std::rc::Rc;

use asobiba_play::bingo::Kind;
use yew::platform::spawn_local;
use yew::prelude::*;

use crate::browser::files::BlobAddress;
use crate::browser::{album, picture};
use crate::i18n::{fill, use_text};
use crate::ui::Alert;

crate::i18n::texts! {
    missing: [
        "{0} of this set’s pictures {0|isn’t|aren’t} in this browser. Import a backup from the one where they were chosen.",
        "このセットの画像のうち{0}枚が、このブラウザにありません。画像を選んだブラウザのバックアップを読み込んでください。",
        "这套卡有 {0} 张图片不在此浏览器中。请导入选图时所用浏览器的备份。",
    ],
}

/// The addresses last for as long as a gallery has them.
#[derive(Default)]
pub struct Gallery(Vec<(String, Option<Rc<BlobAddress>>)>);

/// As a context: the pictures that a live room has sent, by their ids.
#[derive(Clone, Default, PartialEq)]
pub struct Received(pub BTreeMap<String, Rc<str>>);

impl Gallery {
    fn find(&self, id: &str) -> Option<&Rc<BlobAddress>> {
        self.0.iter().find(|(known, _)| known == id)?.1.as_ref()
    }

    pub fn address(&self, id: &str) -> Option<AttrValue> {
        Some(self.find(id)?.0.clone().into())
    }

    pub fn missing(&self) -> Vec<String> {
        let missing = self.0.iter().filter(|(_, address)| address.is_none());
        missing.map(|(id, _)| id.clone()).collect()
    }

    /// One that was here before keeps its address, so that it isn't drawn anew.
    async fn of(ids: Vec<String>, before: &Self, Received(received): &Received) -> Self {
        let is_new = |id: &&String| before.find(id).is_none() && !received.contains_key(*id);
        let new = Vec::from_iter(ids.iter().filter(is_new).cloned());
        let kept = BTreeMap::from_iter(new.iter().zip(album::load(&new).await));
        let address = |id: &String| {
            let jpeg = || {
                received
                    .get(id)
                    .map(|jpeg| &**jpeg)
                    .or_else(|| kept.get(id)?.as_deref())
            };
            before
                .find(id)
                .cloned()
                .or_else(|| picture::jpeg_address(jpeg()?).map(Rc::new))
        };
        Self(ids.iter().map(|id| (id.clone(), address(id))).collect())
    }
}

impl PartialEq for Gallery {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

/// `None` until there have been ids, and they are loaded.
#[hook]
pub fn use_gallery(ids: Vec<String>) -> Option<Rc<Gallery>> {
    let (gallery, received) = (
        use_state(|| None::<Rc<Gallery>>),
        use_context::<Received>().unwrap_or_default(),
    );
    let (setter, before) = (gallery.setter(), (*gallery).clone().unwrap_or_default());
    use_effect_with((ids, received), |(ids, received)| {
        let (ids, received, is_wanted) = (ids.clone(), received.clone(), Rc::new(()));
        let still_wanted = Rc::downgrade(&is_wanted);
        if !ids.is_empty() {
            spawn_local(async move {
                let gallery = Gallery::of(ids, &before, &received).await;
                if still_wanted.strong_count() > 0 {
                    setter.set(Some(gallery.into()));
                }
            });
        }
        move || drop(is_wanted)
    });
    (*gallery).clone()
}

/// Of the set's cards.
pub fn ids_of(kind: &Kind) -> Vec<String> {
    match kind {
        Kind::Pictures(ids) => ids.entries().to_vec(),
        _ => Vec::new(),
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub gallery: Option<Rc<Gallery>>,
}

#[component]
pub fn MissingPictures(Props { gallery }: &Props) -> Html {
    let text = use_text(&TEXT);
    let missing = gallery
        .as_deref()
        .map_or(0, |gallery| gallery.missing().len());

    html! { if missing > 0 { <Alert code="pictures" message={fill(text.missing, &[&missing])} /> } }
}
