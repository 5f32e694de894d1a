use serde::{Deserialize, Serialize};

use crate::i18n::Language;
use crate::saves::{Model, Stored};

/// `None` follows the browser.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Settings {
    pub language: Option<Language>,
    pub dark: Option<bool>,
}

pub enum Choice {
    Language(Language),
    Dark(Option<bool>),
}

impl Stored for Settings {
    const KIND: &'static str = "settings";
}

impl Model for Settings {
    type Action = Choice;

    fn apply(&mut self, choice: Choice) {
        match choice {
            Choice::Language(language) => self.language = Some(language),
            Choice::Dark(dark) => self.dark = dark,
        }
    }
}
