//! The page's language, theme and title.

use super::{document, window};

/// The visitor's language tags, most wanted first.
pub fn wanted_languages() -> impl Iterator<Item = String> {
    window()
        .navigator()
        .languages()
        .into_iter()
        .filter_map(|tag| tag.as_string())
}

pub fn prefers_dark() -> bool {
    let query = window().match_media("(prefers-color-scheme: dark)");
    query.ok().flatten().is_some_and(|query| query.matches())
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
