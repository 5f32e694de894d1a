//! The language, the theme and the sound.

use serde::{Deserialize, Serialize};

use crate::saves::{Dated, Fact, Merge, Progress, Store, Stored, Subject, envelope};
use crate::{Context, Model};

/// In the order of the columns of the site's text tables.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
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

    /// The first of the visitor's language tags that the site speaks, or else English.
    pub fn best_of(wanted: impl IntoIterator<Item = String>) -> Self {
        let spoken = |tag: String| {
            let primary = tag.split('-').next();
            Self::ALL
                .into_iter()
                .find(|language| language.tag().split('-').next() == primary)
        };
        wanted.into_iter().find_map(spoken).unwrap_or(Self::English)
    }

    pub fn tag(self) -> &'static str {
        ["en", "ja", "zh-CN"][self as usize]
    }

    pub fn own_name(self) -> &'static str {
        ["English", "日本語", "简体中文"][self as usize]
    }
}

/// `None` follows the browser. `static/boot.js` reads the stored form too.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Settings {
    pub language: Option<Language>,
    pub dark: Option<bool>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    muted: Option<bool>,
}

/// Until the switch is used, sound is on unless the Bingo caller was muted when it had a switch of its own.
pub fn is_muted(store: &Store) -> bool {
    let chosen = store.load::<Settings>("").and_then(|all| all.muted);
    // The host's form has a field of the same name.
    let callers = || {
        let save = store.text("bingo-host:")?;
        serde_json::from_str::<Settings>(envelope::peek(&save)?.data)
            .ok()?
            .muted
    };
    chosen.or_else(callers).unwrap_or_default()
}

impl Settings {
    /// What to store so that the caller's old switch still holds without its save, if it would be lost.
    pub(crate) fn with_mute_kept(store: &Store) -> Option<Self> {
        let settings = store.load::<Self>("").unwrap_or_default();
        (settings.muted.is_none() && is_muted(store)).then_some(Self {
            muted: Some(true),
            ..settings
        })
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Action {
    Speak(Language),
    SwitchTheme { system_is_dark: bool },
    SwitchSound,
}

impl Model for Settings {
    type Saved = Self;
    type Action = Action;

    fn saved(&self) -> Self {
        *self
    }

    fn take_up(&mut self, saved: Self) {
        *self = saved;
    }

    fn apply(&mut self, action: Action, context: &mut Context) {
        match action {
            Action::Speak(language) => self.language = Some(language),
            Action::SwitchTheme { system_is_dark } => {
                let dark = !self.dark.unwrap_or(system_is_dark);
                // Switching back to the system's theme follows the system again.
                self.dark = (dark != system_is_dark).then_some(dark);
            }
            Action::SwitchSound => self.muted = Some(!is_muted(context.store)),
        }
    }
}

impl Stored for Settings {
    const KIND: &'static str = "settings";
    const TRAVELS: bool = false;

    fn subject(_: &str) -> Subject {
        Subject::Settings
    }

    fn facts(&self) -> Vec<Fact> {
        let theme = self.dark.map(|dark| if dark { "☾" } else { "☀" });
        let sound = self.muted.map(|muted| if muted { "🔇" } else { "🔊" });
        let chosen = [self.language.map(Language::own_name), theme, sound];
        Fact::texts(chosen.map(Option::unwrap_or_default))
    }

    fn progress(&self) -> Progress {
        if *self == Self::default() {
            Progress::Blank
        } else {
            Progress::UnderWay
        }
    }

    /// They hold no play, so only the latest that came in a backup stays set aside.
    fn carries_on(&self, _: &Self) -> bool {
        true
    }

    /// An import never switches any of them.
    fn merge(_: &Dated<Self>, theirs: &Dated<Self>) -> Merge {
        match theirs.data.progress() {
            Progress::Blank => Merge::Keep,
            _ => Merge::KeepAndSetAside,
        }
    }
}
