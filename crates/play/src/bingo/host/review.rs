//! What was made of the host's list.

use std::rc::Rc;

use asobiba_rules::bingo::list::{List, Options, Picks, Purpose, Reading};
use asobiba_rules::bingo::{ListFault, WordList};

use super::{Entries, Form, Pairing, version_2};
use crate::bingo::Unicode;

const SMALLEST_SIDE: u8 = 3;

#[derive(Clone, Debug, PartialEq)]
pub struct ListReview {
    pub words: Result<Rc<WordList>, ListFault>,
    pub entries: Entries,
    /// Groups of entries that differ by case alone, and were all kept.
    pub alike: Vec<Vec<String>>,
    /// Titles and headings.
    pub left_out: Vec<String>,
    /// Lines with more cells than the others.
    pub overfull: Vec<String>,
    /// `None` while a list that an earlier version saved keeps a reading that it would no longer get.
    pub options: Option<Options>,
    /// More than one reading is likely, so the host is asked.
    pub is_doubtful: bool,
    /// The first pair, if the list can be read as pairs.
    pub first_pair: Option<[String; 2]>,
}

impl ListReview {
    pub(super) fn of(form: &Form, unicode: Unicode) -> Self {
        if let Err(fault) = check_text(&form.list) {
            return Self {
                words: Err(fault),
                options: Some(Options::default()),
                ..Self::new(Entries::default(), form, unicode)
            };
        }
        let review = Self::afresh(form, unicode);
        let as_saved = form
            .has_earlier_list()
            .then(|| entries_as_saved(form, unicode));
        let makes_other_cards = |saved: &Entries| {
            saved.rows != review.entries.rows && saved.words(SMALLEST_SIDE).is_ok()
        };
        match as_saved.filter(makes_other_cards) {
            Some(entries) => Self::new(entries, form, unicode),
            None => review,
        }
    }

    fn new(entries: Entries, form: &Form, unicode: Unicode) -> Self {
        Self {
            words: entries
                .words(form.side_for(entries.rows.len()))
                .map(Rc::new),
            alike: entries.alike(&|entry| unicode.fold_width_and_case(entry)),
            entries,
            left_out: Vec::new(),
            overfull: Vec::new(),
            options: None,
            is_doubtful: false,
            first_pair: None,
        }
    }

    fn afresh(form: &Form, unicode: Unicode) -> Self {
        let list = List::new(&form.list, form.picks);
        let pairs = list.has_pairs().then(|| list.read(Purpose::Pairs));
        let first_pair = pairs.as_ref().map(example);
        let pairs = pairs.filter(|_| form.pairing != Pairing::Plain);
        let reading = pairs.unwrap_or_else(|| list.read(Purpose::Words));
        let entries = Entries::of(reading.rows, form.pairing, &|entry| {
            unicode.fold_width(entry)
        });
        Self {
            left_out: reading.left_out,
            overfull: reading.overfull,
            options: Some(reading.options),
            is_doubtful: list.is_doubtful(Purpose::Words),
            first_pair,
            ..Self::new(entries, form, unicode)
        }
    }
}

fn example(pairs: &Reading) -> [String; 2] {
    let whole = pairs
        .rows
        .iter()
        .find(|row| row.iter().all(|cell| !cell.is_empty()));
    let row = whole.or(pairs.rows.first()).cloned();
    row.and_then(|row| row.try_into().ok()).unwrap_or_default()
}

fn entries_as_saved(form: &Form, unicode: Unicode) -> Entries {
    let rows = version_2::read(&form.list, form.pairing, unicode);
    let fold = match form.has_version_1_list() && rows.iter().all(|row| row.len() == 1) {
        true => Unicode::fold_as_version_1,
        false => Unicode::fold_width,
    };
    Entries::of(rows, form.pairing, &|entry| fold(unicode, entry))
}

/// Whether a file may take the place of the host's list.
///
/// # Errors
/// It isn't text, or has more or longer entries than a list may hold, both as words and as pairs.
pub fn check_list(text: &str, unicode: Unicode) -> Result<(), ListFault> {
    check_text(text)?;
    let list = List::new(text, Picks::default());
    let check = |purpose| {
        let rows = list.read(purpose).rows;
        Entries::of(rows, Pairing::QuestionFirst, &|entry| {
            unicode.fold_width(entry)
        })
        .check_limits()
    };
    check(Purpose::Words).or_else(|fault| match list.has_pairs() {
        true => check(Purpose::Pairs),
        false => Err(fault),
    })
}

/// These characters are what a wrong decoding leaves.
fn check_text(text: &str) -> Result<(), ListFault> {
    match text
        .split('\n')
        .position(|line| line.contains(['\0', '\u{fffd}']))
    {
        Some(index) => Err(ListFault::NotText { line: index + 1 }),
        None => Ok(()),
    }
}
