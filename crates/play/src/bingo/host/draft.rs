use std::collections::BTreeMap;
use std::rc::Rc;

use asobiba_rules::bingo::{ListFault, ListShape, MOST_CARDS, SetCode, WordList, read_list};

use super::{Contents, HostSettings};
use crate::bingo::typed::{read_code, read_number};
use crate::bingo::{Kind, Room, Set, Unicode};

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
    /// Groups of entries that differ by case alone, and were all kept.
    pub alike: Vec<Vec<String>>,
    pub shape: ListShape,
}

impl Draft {
    pub fn read(settings: &HostSettings, unicode: Unicode) -> Self {
        Self {
            code: read_code(&settings.code, unicode.nfkc),
            cards: read_number(&settings.cards, MOST_CARDS, unicode.nfkc),
            list: match settings.contents {
                Contents::Numbers => None,
                Contents::Words => Some(ListReview::of(settings, unicode)),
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
    fn of(settings: &HostSettings, unicode: Unicode) -> Self {
        let fold = if settings.has_version_1_list() {
            Unicode::fold_as_version_1
        } else {
            Unicode::fold_width
        };
        match read_list(&settings.list, &|entry| fold(unicode, entry)) {
            Ok(reading) => Self {
                found: reading.entries.len(),
                alike: alike_but_for_case(&reading.entries, unicode),
                words: WordList::new(settings.side, reading.entries).map(Rc::new),
                repeats: reading.repeats,
                shape: reading.shape,
            },
            Err(fault) => Self {
                words: Err(fault),
                found: 0,
                repeats: Vec::new(),
                alike: Vec::new(),
                shape: ListShape::Plain,
            },
        }
    }
}

fn alike_but_for_case(entries: &[String], unicode: Unicode) -> Vec<Vec<String>> {
    let mut groups = BTreeMap::<String, Vec<String>>::new();
    for entry in entries {
        let folded = unicode.fold_width_and_case(entry);
        groups.entry(folded).or_default().push(entry.clone());
    }
    groups
        .into_values()
        .filter(|group| group.len() > 1)
        .collect()
}

/// Whether a file may take the place of the host's list.
///
/// # Errors
/// It isn't text, or has more or longer entries than a list may hold.
pub fn check_list(list: &str, unicode: Unicode) -> Result<(), ListFault> {
    let entries = read_list(list, &|entry| unicode.fold_width(entry))?.entries;
    let is_too_long = |entry: &String| entry.chars().count() > WordList::LONGEST_ENTRY;
    match entries.into_iter().find(is_too_long) {
        Some(entry) => Err(ListFault::TooLong { entry }),
        None => Ok(()),
    }
}
