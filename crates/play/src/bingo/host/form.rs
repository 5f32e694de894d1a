use asobiba_rules::bingo::list::{List, Picks, Separator};
use asobiba_rules::bingo::{MOST_CARDS, SetCode};
use serde::{Deserialize, Serialize};

use super::{Contents, Handout, Layout, Pairing, Paper, Picture};
use crate::Chance;
use crate::bingo::typed::{read_code, read_number};
use crate::bingo::{Kind, Pack};
use crate::saves::envelope::fingerprint;
use crate::text::{joined, narrow};

/// In characters.
pub const LONGEST_TITLE: usize = 50;

/// Text is kept as it was typed, valid or not; a [`Draft`](super::Draft) reads it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Form {
    pub code: String,
    pub title: String,
    pub cards: String,
    pub handout: Handout,
    /// How many of the cards, where there are phones too. Empty for all.
    pub on_paper: String,
    pub contents: Contents,
    /// Of a card of words or pictures. `None` follows the list's length.
    pub side: Option<u8>,
    pub list: String,
    pub pairing: Pairing,
    pub picks: Picks,
    /// The tag of the language that the list is spoken in. `None` follows the page.
    pub voice: Option<String>,
    pub pictures: Vec<Picture>,
    /// Where phones find the site; empty for the page's own address.
    pub address: String,
    pub layout: Layout,
    pub paper: Paper,
    /// The list as the first release saved it, which merged more entries as repeats.
    pub(crate) version_1_list: Option<String>,
    /// The [`list_hash`](Self::list_hash) of a form that was saved when lists had another reader.
    pub(crate) version_2_hash: Option<String>,
}

impl Form {
    pub(crate) fn new(dice: &mut Chance) -> Self {
        Self {
            code: SetCode::random(dice).to_string(),
            cards: "30".into(),
            ..Self::default()
        }
    }

    /// One that makes those cards, for a set that came without its form.
    pub(crate) fn of(pack: &Pack) -> Self {
        let (kind, prompts) = (&pack.set.kind, pack.prompts.to_string());
        let mut form = Self {
            code: pack.set.code.to_string(),
            cards: pack.cards.to_string(),
            handout: Handout::Both,
            contents: Contents::of(kind),
            side: kind.list().map(|list| list.deck().side()),
            ..Self::default()
        };
        let entries = kind.list().map_or(&[][..], |list| list.entries()).iter();
        let rows = entries
            .clone()
            .zip(prompts.split('\n').chain(std::iter::repeat("")));
        let plainly = |separator| Picks {
            separator: Some(separator),
            has_heading: Some(false),
            has_markers: Some(false),
            ..Picks::default()
        };
        match kind {
            Kind::Words(_) if pack.has_questions() => {
                let lines = rows.flat_map(|(answer, questions)| {
                    questions
                        .split('\t')
                        .map(move |question| format!("{question}\t{answer}"))
                });
                (form.list, form.picks) = (joined(lines, "\n"), plainly(Separator::Tab));
                form.pairing = Pairing::QuestionFirst;
            }
            Kind::Words(_) => {
                (form.list, form.picks) = (joined(entries, "\n"), plainly(Separator::None))
            }
            _ => {
                form.pictures = rows
                    .map(|(id, name)| Picture {
                        id: id.clone(),
                        name: name.into(),
                    })
                    .collect()
            }
        }
        form
    }

    pub fn title(&self) -> String {
        self.title.trim().chars().take(LONGEST_TITLE).collect()
    }

    pub fn read_code(&self) -> Option<SetCode> {
        read_code(&self.code, narrow)
    }

    pub fn read_cards(&self) -> Option<u16> {
        read_number(&self.cards, MOST_CARDS, narrow)
    }

    /// How many of so many cards are on paper.
    pub fn read_on_paper(&self, cards: u16) -> Option<u16> {
        match self.handout {
            Handout::Phones => Some(0),
            Handout::Both if !self.on_paper.trim().is_empty() => {
                read_number(&self.on_paper, cards, narrow)
            }
            Handout::Both | Handout::Paper => Some(cards),
        }
    }

    /// The one that was chosen, or else the largest that so many entries fill.
    pub(super) fn side_for(&self, entries: usize) -> u8 {
        self.side.unwrap_or(match entries {
            24.. => 5,
            16.. => 4,
            _ => 3,
        })
    }

    /// An earlier version saved it. Its cards may be on paper, so it is read as it was then.
    /// An edit that is undone changes nothing.
    pub(super) fn has_earlier_list(&self) -> bool {
        let is_of_version_1 = self.has_version_1_list() && self.pairing == Pairing::Plain;
        let is_of_version_2 =
            (self.version_2_hash.as_ref()).is_some_and(|hash| *hash == self.list_hash());
        self.picks == Picks::default() && (is_of_version_1 || is_of_version_2)
    }

    /// Of the list's words and its pairing.
    pub(crate) fn list_hash(&self) -> String {
        let words = joined(self.list.split_whitespace(), " ");
        fingerprint(&format!("{} {words}", self.pairing as u8)).to_string()
    }

    pub(crate) fn has_version_1_list(&self) -> bool {
        let saved = self.version_1_list.as_deref().map(str::split_whitespace);
        saved.is_some_and(|words| words.eq(self.list.split_whitespace()))
    }

    /// A list that is plainly of questions and answers is taken as pairs.
    pub(super) fn set_list(&mut self, list: String, picks: Picks) {
        let is_of_pairs = |list, picks| List::new(list, picks).is_meant_as_pairs();
        let starts_to = self.pairing == Pairing::Plain
            && is_of_pairs(&list, picks)
            && !is_of_pairs(&self.list, self.picks);
        (self.list, self.picks) = (list, picks);
        if starts_to && !self.has_earlier_list() {
            self.pairing = Pairing::QuestionFirst;
        }
    }

    /// Nothing that was typed or added has gone.
    pub(crate) fn carries_on(&self, earlier: &Self) -> bool {
        self.code == earlier.code
            && self.title.starts_with(&earlier.title)
            && self.list.starts_with(&earlier.list)
            && self.pictures.starts_with(&earlier.pictures)
    }
}
