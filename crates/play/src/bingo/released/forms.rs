//! The kinds that earlier releases stored. They are only ever read.

use asobiba_rules::bingo::MOST_CARDS;
use asobiba_rules::bingo::list::Picks;
use serde::{Deserialize, Deserializer, Serialize};

use crate::bingo::event::{Award, Calling, Event, Prizes, Rounds};
use crate::bingo::host::{
    Contents, Form, Handout, Layout, Pace, Pairing, Paper, Picture, Replaced,
};
use crate::bingo::{Design, Pack};
use crate::saves::{Fact, Stored, Subject};

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct OldForm {
    code: String,
    cards: String,
    #[serde(default)]
    contents: Contents,
    side: u8,
    list: String,
    #[serde(default)]
    pairing: Pairing,
    #[serde(default)]
    picks: Picks,
    #[serde(default)]
    pictures: Vec<Picture>,
    version_1_list: Option<String>,
    version_2_hash: Option<String>,
    title: String,
    address: String,
    per_page: u8,
    /// Letter paper rather than A4.
    letter: bool,
    /// In seconds.
    pace: u8,
    pub replaced: Option<Replaced>,
}

impl OldForm {
    /// Version 1 had a side of 0 for numbers. It and version 2 read a list in other ways.
    fn upgrade(version: u32, json: &str) -> Option<Self> {
        let mut form: Self = serde_json::from_str(json).ok()?;
        if version == 1 {
            if form.side != 0 {
                form.contents = Contents::Words;
            }
            form.version_1_list = Some(form.list.clone()).filter(|list| !list.is_empty());
        }
        form.version_2_hash = (!form.list.is_empty()).then(|| form.event().form.list_hash());
        Some(form)
    }

    /// An unknown layout or pace is no reason to lose a list.
    pub(super) fn event(&self) -> Event {
        let layout = Layout::ALL
            .into_iter()
            .find(|layout| layout.per_page() == self.per_page);
        let pace = Pace::ALL
            .into_iter()
            .find(|pace| pace.seconds() == self.pace);
        let has_entries = !self.list.is_empty() || !self.pictures.is_empty();
        let form = Form {
            code: self.code.clone(),
            title: self.title.clone(),
            cards: self.cards.clone(),
            handout: Handout::Both,
            contents: self.contents,
            side: Some(self.side).filter(|&side| side != 0 && has_entries),
            list: self.list.clone(),
            pairing: self.pairing,
            picks: self.picks,
            pictures: self.pictures.clone(),
            address: self.address.clone(),
            layout: layout.unwrap_or_default(),
            paper: if self.letter {
                Paper::Letter
            } else {
                Paper::A4
            },
            version_1_list: self.version_1_list.clone(),
            version_2_hash: self.version_2_hash.clone(),
            ..Form::default()
        };
        Event {
            form,
            calling: Calling {
                pace: pace.unwrap_or_default(),
                ..Calling::default()
            },
            ..Event::default()
        }
    }
}

#[derive(Serialize, Deserialize)]
#[serde(transparent)]
pub struct FormInHand(pub(super) OldForm);

impl Stored for FormInHand {
    const KIND: &'static str = "bingo-host";
    const VERSION: u32 = 3;

    fn upgrade(version: u32, json: &str) -> Option<Self> {
        OldForm::upgrade(version, json).map(Self)
    }

    fn subject(_: &str) -> Subject {
        Subject::BingoHost
    }

    fn facts(&self) -> Vec<Fact> {
        self.0.event().facts()
    }
}

#[derive(Serialize, Deserialize)]
#[serde(transparent)]
pub struct FormPutBy(pub(super) OldForm);

impl Stored for FormPutBy {
    const KIND: &'static str = "bingo-event";
    const VERSION: u32 = 2;

    /// Version 1 held version 2 of the form.
    fn upgrade(_: u32, json: &str) -> Option<Self> {
        OldForm::upgrade(2, json).map(Self)
    }

    fn subject(_: &str) -> Subject {
        Subject::BingoHost
    }

    fn facts(&self) -> Vec<Fact> {
        self.0.event().facts()
    }
}

/// Saved under its set's id, as the next is.
#[derive(Serialize, Deserialize)]
#[serde(transparent)]
pub struct UsedSet(pub(super) Pack);

impl Stored for UsedSet {
    const KIND: &'static str = "bingo-set";

    fn subject(_: &str) -> Subject {
        Subject::BingoHost
    }

    fn facts(&self) -> Vec<Fact> {
        vec![
            Fact::Text(self.0.set.name()),
            Fact::Cards(self.0.cards.into()),
        ]
    }
}

/// A set's rounds, in one object with its prizes and the way that it was called.
#[derive(Serialize)]
pub struct Calls {
    pub(super) rounds: Rounds,
    pub(super) prizes: Prizes,
    pub(super) own_patterns: Vec<Design>,
    pub(super) real_cage: bool,
    pub(super) nicknames: bool,
}

impl<'de> Deserialize<'de> for Calls {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        #[derive(Default, Deserialize)]
        #[serde(default)]
        struct Given {
            awards: Vec<Award>,
        }

        #[derive(Deserialize)]
        struct WithPrizes<T> {
            prizes: Option<T>,
        }

        let json = Box::<serde_json::value::RawValue>::deserialize(deserializer)?;
        let read = |json: &str| -> serde_json::Result<Self> {
            let (listed, given): (WithPrizes<Prizes>, WithPrizes<Given>) =
                (serde_json::from_str(json)?, serde_json::from_str(json)?);
            let Calling {
                own_patterns,
                real_cage,
                nicknames,
                ..
            } = serde_json::from_str(json)?;
            let rounds = Rounds {
                awards: given.prizes.unwrap_or_default().awards,
                ..serde_json::from_str(json)?
            };
            Ok(Self {
                rounds,
                prizes: listed.prizes.unwrap_or_default(),
                own_patterns,
                real_cage,
                nicknames,
            })
        };
        read(json.get()).map_err(serde::de::Error::custom)
    }
}

impl Calls {
    /// The set had at least so many.
    pub(super) fn highest_card(&self) -> u16 {
        let cards = self
            .rounds
            .outcomes()
            .into_iter()
            .map(|outcome| outcome.card);
        cards.fold(1, u32::max).min(MOST_CARDS.into()) as u16
    }
}

impl Stored for Calls {
    const KIND: &'static str = "bingo-round";
    const VERSION: u32 = 3;

    /// Version 1 had the round alone, and version 2 the prize list without what was read from it.
    fn upgrade(_: u32, json: &str) -> Option<Self> {
        let mut calls: Self = serde_json::from_str(json).ok()?;
        calls.prizes.read_as_version_2();
        Some(calls)
    }

    fn subject(_: &str) -> Subject {
        Subject::BingoCalls
    }

    fn facts(&self) -> Vec<Fact> {
        vec![Fact::Calls(self.rounds.all_calls())]
    }
}
