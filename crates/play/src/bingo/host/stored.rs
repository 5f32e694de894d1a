use serde::{Deserialize, Serialize};

use super::{Contents, HostSettings, Layout, Pace, Paper};
use crate::saves::{Dated, Merge, Stored, Subject, UNTOUCHED};

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Form {
    code: String,
    cards: String,
    /// Of a word card; 0 for numbers.
    side: u8,
    list: String,
    title: String,
    address: String,
    per_page: u8,
    /// Letter paper rather than A4.
    letter: bool,
    /// In seconds.
    pace: u8,
    muted: bool,
}

impl From<HostSettings> for Form {
    fn from(settings: HostSettings) -> Self {
        Self {
            code: settings.code,
            cards: settings.cards,
            side: match settings.contents {
                Contents::Numbers => 0,
                Contents::Words { side } => side,
            },
            list: settings.list,
            title: settings.title,
            address: settings.address,
            per_page: settings.layout.per_page(),
            letter: settings.paper == Paper::Letter,
            pace: settings.pace.seconds(),
            muted: settings.muted,
        }
    }
}

impl From<Form> for HostSettings {
    /// An unknown layout or pace is no reason to lose a list.
    fn from(form: Form) -> Self {
        let layout = Layout::ALL
            .into_iter()
            .find(|layout| layout.per_page() == form.per_page);
        let pace = Pace::ALL
            .into_iter()
            .find(|pace| pace.seconds() == form.pace);
        Self {
            code: form.code,
            cards: form.cards,
            contents: match form.side {
                0 => Contents::Numbers,
                side => Contents::Words { side },
            },
            list: form.list,
            title: form.title,
            address: form.address,
            layout: layout.unwrap_or_default(),
            paper: if form.letter {
                Paper::Letter
            } else {
                Paper::A4
            },
            pace: pace.unwrap_or_default(),
            muted: form.muted,
        }
    }
}

impl Stored for HostSettings {
    const KIND: &'static str = "bingo-host";

    fn subject(_: &str) -> Subject {
        Subject::BingoHost
    }

    fn preview(&self) -> String {
        const MOST_WORDS: usize = 12;
        let typed = [&self.code, &self.title, &self.list];
        let words = typed.into_iter().flat_map(|text| text.split_whitespace());
        words.take(MOST_WORDS).collect::<Vec<_>>().join(" ")
    }

    /// Either host's cards may be on paper already, so neither form is dropped once it is filled in.
    fn merge(ours: &Dated<Self>, theirs: &Dated<Self>) -> Merge {
        match (ours.saved_at, theirs.saved_at) {
            (_, UNTOUCHED) => Merge::Keep,
            (UNTOUCHED, _) => Merge::Take,
            _ => Merge::KeepAndSetAside,
        }
    }
}
