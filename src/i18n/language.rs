use serde::{Deserialize, Serialize};

use crate::browser::appearance;

/// In the order of the columns of `texts!`.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Language {
    #[serde(rename = "en")]
    English,
    #[serde(rename = "ja")]
    Japanese,
    #[serde(rename = "zh")]
    Chinese,
}

impl Language {
    pub const ALL: [Self; 3] = [Self::English, Self::Japanese, Self::Chinese];

    pub fn of_browser() -> Self {
        let spoken = |tag: String| {
            let primary = tag.split('-').next();
            Self::ALL
                .into_iter()
                .find(|language| language.tag().split('-').next() == primary)
        };
        appearance::wanted_languages()
            .find_map(spoken)
            .unwrap_or(Self::English)
    }

    pub fn tag(self) -> &'static str {
        ["en", "ja", "zh-CN"][self as usize]
    }

    pub fn own_name(self) -> &'static str {
        ["English", "日本語", "简体中文"][self as usize]
    }
}
