//! What the host has typed and chosen, kept as typed.

use asobiba_rules::bingo::SetCode;
use serde::{Deserialize, Serialize};
use yew::prelude::*;

use crate::browser::entropy::Entropy;
use crate::saves::{Handle, Model, Stored, use_saved};

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Settings {
    pub code: String,
    pub cards: String,
    /// Of a word card; 0 for numbers.
    pub side: u8,
    pub list: String,
    pub title: String,
    /// Where phones find the site; empty for the page's own address.
    pub address: String,
    pub per_page: u8,
    /// Letter paper rather than A4.
    pub letter: bool,
    /// Seconds between automatic calls.
    pub pace: u8,
    pub muted: bool,
}

impl Stored for Settings {
    const KIND: &'static str = "bingo-host";
}

impl Model for Settings {
    type Action = Box<dyn FnOnce(&mut Self)>;

    fn apply(&mut self, change: Self::Action) {
        change(self);
    }
}

#[hook]
pub fn use_settings() -> Handle<Settings> {
    use_saved("", || Settings {
        code: SetCode::random(&mut Entropy).to_string(),
        cards: "30".into(),
        side: 0,
        list: String::new(),
        title: String::new(),
        address: String::new(),
        per_page: 4,
        letter: false,
        pace: 8,
        muted: false,
    })
}

pub fn edit<T: 'static>(settings: &Handle<Settings>, change: fn(&mut Settings, T)) -> Callback<T> {
    let settings = settings.clone();
    Callback::from(move |value| settings.send(Box::new(move |settings| change(settings, value))))
}
