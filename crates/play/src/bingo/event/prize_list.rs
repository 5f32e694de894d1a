//! The prizes as the host lists them.

use std::collections::BTreeMap;

use asobiba_rules::bingo::list::{List, Picks, Purpose, Reading};
use serde::{Deserialize, Serialize};

use crate::text::joined;

/// In characters.
pub const LONGEST_PRIZE_LIST: usize = 20_000;

/// A prize's rank is from 1 to this.
pub const RANKS: u8 = 9;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Prizes {
    /// As it was typed.
    pub list: String,
    pub picks: Picks,
    /// As they were read from it. Repeats are kept.
    pub items: Vec<String>,
    /// Rather than in the list's order.
    pub by_draw: bool,
    /// By name. They outlast their line, which may be on its way to another place in the list.
    pub details: BTreeMap<String, Details>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Details {
    /// See [`saves::pictures`](crate::saves::pictures).
    pub photo: Option<String>,
    pub rank: Option<u8>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Prize {
    pub name: String,
    pub details: Details,
}

/// Each of the last two is for the prizes of that name.
#[derive(Clone, Debug)]
pub enum PrizeEdit {
    List(String),
    /// Reads the list again, in that way.
    Pick(Picks),
    ByDraw(bool),
    Photo(String, Option<String>),
    Rank(String, Option<u8>),
}

/// What the reader makes of the list.
#[derive(Clone, Debug, PartialEq)]
pub struct PrizeReview {
    pub reading: Reading,
    /// More than one reading is likely, so the host is asked.
    pub is_doubtful: bool,
    /// An earlier version read other prizes from it, and those are the ones in use.
    pub is_as_saved: bool,
}

impl Prizes {
    pub fn review(&self) -> PrizeReview {
        let list = List::new(&self.list, self.picks);
        let reading = list.read(Purpose::Prizes);
        PrizeReview {
            is_as_saved: reading.rows.concat() != self.items,
            is_doubtful: list.is_doubtful(Purpose::Prizes),
            reading,
        }
    }

    pub fn named(&self, name: &str) -> Prize {
        Prize {
            name: name.into(),
            details: self.details.get(name).cloned().unwrap_or_default(),
        }
    }

    pub(crate) fn edit(&mut self, edit: PrizeEdit) {
        match edit {
            PrizeEdit::List(list) => self.retype(list),
            PrizeEdit::Pick(picks) => self.read_with(picks),
            PrizeEdit::ByDraw(by_draw) => self.by_draw = by_draw,
            PrizeEdit::Photo(name, photo) => self.details.entry(name).or_default().photo = photo,
            PrizeEdit::Rank(name, rank) => self.details.entry(name).or_default().rank = rank,
        }
    }

    /// A prize that is reworded keeps its photo and its rank.
    fn retype(&mut self, list: String) {
        let (picks, before) = (self.picks.after_edit(&self.list, &list), self.items.clone());
        self.list = list;
        self.read_with(picks);
        let changes = Vec::from_iter(
            before
                .iter()
                .zip(&self.items)
                .filter(|(old, new)| old != new),
        );
        if let [(old, new)] = changes[..]
            && before.len() == self.items.len()
            && !self.items.contains(old)
            && !before.contains(new)
            && let Some(details) = self.details.remove(old)
        {
            self.details.insert(new.clone(), details);
        }
    }

    pub(super) fn carries_on(&self, earlier: &Self) -> bool {
        let is_kept =
            |(name, details): (&String, &Details)| self.details.get(name) == Some(details);
        self.list.starts_with(&earlier.list) && earlier.details.iter().all(is_kept)
    }

    fn read_with(&mut self, picks: Picks) {
        self.picks = picks;
        self.items = List::new(&self.list, picks)
            .read(Purpose::Prizes)
            .rows
            .concat();
    }

    /// That version saved the text alone. Its prizes may be half given, so they stay as they were.
    pub(crate) fn read_as_version_2(&mut self) {
        let split = |separators: &[char]| -> Vec<String> {
            let prizes = self
                .list
                .split(separators)
                .map(|prize| joined(prize.split_whitespace(), " "));
            prizes.filter(|prize| !prize.is_empty()).collect()
        };
        let (lines, row) = (
            split(&['\n', '\r']),
            split(&['\t', ',', '、', '，', ';', '；']),
        );
        self.items = if lines.len() == 1 && row.len() > 2 {
            row
        } else {
            lines
        };
    }
}
