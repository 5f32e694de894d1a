//! The page's language, theme and title.

use gloo_events::EventListener;
use web_sys::MediaQueryList;

use super::{document, window};

/// The visitor's language tags, most wanted first.
pub fn wanted_languages() -> impl Iterator<Item = String> {
    window()
        .navigator()
        .languages()
        .into_iter()
        .filter_map(|tag| tag.as_string())
}

const DARK: &str = "(prefers-color-scheme: dark)";

fn media(query: &str) -> Option<MediaQueryList> {
    window().match_media(query).ok()?
}

/// As on a phone or a tablet, where there is no mouse to point with.
pub fn is_touch_screen() -> bool {
    media("(pointer: coarse)").is_some_and(|query| query.matches())
}

pub fn prefers_dark() -> bool {
    media(DARK).is_some_and(|query| query.matches())
}

pub fn watch_system_theme(changed: impl Fn() + 'static) -> Option<EventListener> {
    Some(EventListener::new(
        &media(DARK)?.into(),
        "change",
        move |_| changed(),
    ))
}

/// With no choice of theme, the styles follow the system.
pub fn apply(language_tag: &str, dark: Option<bool>) {
    let theme = match dark {
        Some(true) => "dark",
        Some(false) => "light",
        None => "system",
    };
    if let Some(root) = document().document_element() {
        root.set_attribute("lang", language_tag).ok();
        root.set_attribute("data-theme", theme).ok();
    }
}

pub fn set_title(title: &str) {
    document().set_title(title);
}
