use std::collections::BTreeSet;
use std::fmt;
use std::str::FromStr;

use super::Deck;
use crate::Malformed;
use crate::checksum::fnv_1a;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ListFault {
    #[error("a card needs {needed} different entries")]
    TooFew { needed: usize },
    #[error("a list holds at most {} entries", WordList::MOST_ENTRIES)]
    TooMany,
    #[error("an entry holds at most {} characters", WordList::LONGEST_ENTRY)]
    TooLong { entry: String },
    #[error("line {line} isn't UTF-8 text")]
    NotText { line: usize },
    #[error("the side isn't 3, 4 or 5, or an entry is empty, repeated or not one line")]
    Malformed,
}

/// Different entries, enough to fill a card. Its text is the card's side and then the entries, one a line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WordList {
    deck: Deck,
    entries: Vec<String>,
}

impl WordList {
    pub const MOST_ENTRIES: usize = 500;
    /// In characters.
    pub const LONGEST_ENTRY: usize = 200;

    /// # Errors
    /// The entries can't make cards with that side.
    pub fn new(side: u8, entries: Vec<String>) -> Result<Self, ListFault> {
        let deck = Deck::words(side, entries.len())?;
        let mut seen = BTreeSet::new();
        for entry in &entries {
            if entry.chars().count() > Self::LONGEST_ENTRY {
                return Err(ListFault::TooLong {
                    entry: entry.clone(),
                });
            }
            if entry.is_empty() || entry.chars().any(char::is_control) || !seen.insert(entry) {
                return Err(ListFault::Malformed);
            }
        }
        Ok(Self { deck, entries })
    }

    pub fn deck(&self) -> Deck {
        self.deck
    }

    /// Ball 1 is the first.
    pub fn entries(&self) -> &[String] {
        &self.entries
    }

    /// The FNV-1a hash of its text. Links and storage keys hold it, so it may never change.
    pub fn fingerprint(&self) -> u32 {
        fnv_1a(&self.to_string())
    }
}

impl fmt::Display for WordList {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.deck.side())?;
        self.entries
            .iter()
            .try_for_each(|entry| write!(f, "\n{entry}"))
    }
}

impl FromStr for WordList {
    type Err = Malformed;

    fn from_str(text: &str) -> Result<Self, Malformed> {
        let (side, entries) = text.split_once('\n').ok_or(Malformed)?;
        let entries = entries.split('\n').map(String::from).collect();
        Self::new(side.parse().or(Err(Malformed))?, entries).or(Err(Malformed))
    }
}
