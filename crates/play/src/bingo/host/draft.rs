use std::rc::Rc;

use asobiba_rules::bingo::{
    ListFault, ListShape, MOST_CARDS, Reading, SetCode, WordList, read_list,
};

use super::{Contents, HostSettings};
use crate::bingo::typed::{Normalise, fold_entry, read_code, read_number};
use crate::bingo::{Kind, Room, Set};

/// The host's form as read: `None` for a code or a count that isn't valid.
#[derive(Clone, Debug, PartialEq)]
pub struct Draft {
    pub code: Option<SetCode>,
    pub cards: Option<u16>,
    /// `None` in a game of numbers.
    pub list: Option<ListReview>,
}

/// What was made of the word list.
#[derive(Clone, Debug, PartialEq)]
pub struct ListReview {
    pub words: Result<Rc<WordList>, ListFault>,
    /// How many different entries were read.
    pub found: usize,
    pub repeats: Vec<String>,
    pub shape: ListShape,
}

impl Draft {
    pub fn read(settings: &HostSettings, normalise: Normalise) -> Self {
        Self {
            code: read_code(&settings.code, normalise),
            cards: read_number(&settings.cards, MOST_CARDS, normalise),
            list: match settings.contents {
                Contents::Numbers => None,
                Contents::Words { side } => Some(ListReview::of(&settings.list, side, normalise)),
            },
        }
    }

    /// `None` until the whole form is valid.
    pub fn room(&self) -> Option<Room> {
        let kind = match &self.list {
            None => Kind::Numbers,
            Some(list) => Kind::Words(list.words.clone().ok()?),
        };
        let (code, cards) = (self.code.clone()?, self.cards?);
        let set = Set { code, kind };
        Some(Room { set, cards })
    }
}

impl ListReview {
    fn of(list: &str, side: u8, normalise: Normalise) -> Self {
        match read_entries(list, normalise) {
            Ok(reading) => Self {
                found: reading.entries.len(),
                words: WordList::new(side, reading.entries).map(Rc::new),
                repeats: reading.repeats,
                shape: reading.shape,
            },
            Err(fault) => Self {
                words: Err(fault),
                found: 0,
                repeats: Vec::new(),
                shape: ListShape::Plain,
            },
        }
    }
}

/// Whether a file may take the place of the host's list.
///
/// # Errors
/// It isn't text, or has more entries than a list may hold.
pub fn check_list(list: &str, normalise: Normalise) -> Result<(), ListFault> {
    read_entries(list, normalise).map(drop)
}

fn read_entries(list: &str, normalise: Normalise) -> Result<Reading, ListFault> {
    read_list(list, &|entry| fold_entry(entry, normalise))
}
