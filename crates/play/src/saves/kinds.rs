//! Every stored format, for the code that meets a key without knowing its type.

use std::collections::BTreeSet;

use super::Digested;
use super::envelope::{self, Unusable};
use super::finished::Finished;
use super::{Fact, Merge, Progress, Store, Stored, Subject, UNTOUCHED, aside};
use crate::friend::FriendGame;
use crate::{bingo, hit_and_blow, othello, random_cell, settings, tic_tac_toe};

const KINDS: &[Kind] = &[
    Kind::of::<settings::Settings>(),
    Kind::of::<Finished>(),
    Kind::of::<hit_and_blow::Attempt>(),
    Kind::of::<hit_and_blow::Solve>(),
    Kind::of::<hit_and_blow::Day>(),
    Kind::of::<hit_and_blow::FirstRun>(),
    Kind::of::<hit_and_blow::RunRecord>(),
    Kind::of::<hit_and_blow::Quiz>(),
    Kind::of::<hit_and_blow::duel::DuelSave>(),
    Kind::of::<hit_and_blow::duel::DuelResult>(),
    Kind::digested::<FriendGame<hit_and_blow::duel::Duel>>(),
    Kind::digested::<FriendGame<asobiba_rules::othello::Position>>(),
    Kind::digested::<FriendGame<asobiba_rules::tic_tac_toe::TicTacToe>>(),
    Kind::of::<crate::live::Save>(),
    Kind::of::<random_cell::Pick>(),
    Kind::of::<tic_tac_toe::Save>(),
    Kind::of::<tic_tac_toe::Score>(),
    Kind::of::<tic_tac_toe::KeptSticker>(),
    Kind::of::<othello::Board>(),
    Kind::digested::<othello::KeptGame>(),
    Kind::of::<othello::my_games::Me>(),
    Kind::of::<othello::play::LevelResult>(),
    Kind::of::<othello::school::Attempt>(),
    Kind::of::<othello::school::Mistake>(),
    Kind::of::<othello::club::explorer::Explored>(),
    Kind::of::<othello::club::drill::Training>(),
    Kind::of::<othello::club::LineRecall>(),
    Kind::of::<othello::club::scoresheet::Draft>(),
    Kind::of::<bingo::hand::Hand>(),
    Kind::of::<bingo::SoloResult>(),
    Kind::of::<bingo::guest::Marks>(),
    Kind::of::<bingo::live::SeatSave>(),
    Kind::of::<bingo::event::Event>(),
    Kind::of::<bingo::released::FormInHand>(),
    Kind::of::<bingo::released::FormPutBy>(),
    Kind::of::<bingo::released::UsedSet>(),
    Kind::of::<bingo::released::Calls>(),
];

/// A key, and the text that is stored under it.
pub type Entry = (String, String);

#[derive(Clone, Copy)]
pub struct Kind {
    name: &'static str,
    prefix: &'static str,
    stopped: fn(&str) -> Option<String>,
    pub subject: fn(&str) -> Subject,
    pub facts: fn(&str) -> Result<Vec<Fact>, Unusable>,
    is_worth_exporting: fn(&str) -> bool,
    may_be_outdated: fn(&str) -> bool,
    /// Makes the digest of the save under that key, if its kind has them.
    pub digest: fn(&str, &Store),
    outdated: fn(&[Entry], &Store) -> Vec<String>,
    /// Of two texts of one key, the first is the same game as the second, and no less of it.
    pub replaces: fn(&str, &str) -> bool,
    /// From our text under a key, if any, and a backup's.
    pub merge: fn(Option<&str>, &str) -> Merge,
}

impl Kind {
    const fn of<T: Stored>() -> Self {
        Self {
            name: T::KIND,
            prefix: T::PREFIX,
            stopped: envelope::stopped::<T>,
            may_be_outdated: T::may_be_outdated,
            digest: |_, _| (),
            subject: T::subject,
            facts: |text| Ok(envelope::open::<T>(text)?.data.facts()),
            is_worth_exporting: |text| {
                T::IS_RECORD
                    || envelope::open(text).map_or(true, |save| T::is_worth_exporting(&save))
            },
            outdated: outdated_of::<T>,
            replaces: replaces::<T>,
            merge: merge::<T>,
        }
    }

    const fn digested<T: Digested>() -> Self {
        Self {
            digest: |key, store| drop(store.digest::<T>(key, None)),
            ..Self::of::<T>()
        }
    }

    /// With the name that follows the kind in the key.
    pub fn of_key(key: &str) -> Option<(Self, &str)> {
        let (kind, name) = key.split_once(':')?;
        let mut alike = KINDS.iter().filter(|known| known.name == kind);
        alike.find_map(|known| Some((*known, name.strip_prefix(known.prefix)?)))
    }
}

pub fn kind_names() -> impl Iterator<Item = &'static str> {
    KINDS.iter().map(|kind| kind.name)
}

/// What can't be read is, as another release may make sense of it.
pub fn is_worth_exporting(key: &str, text: &str) -> bool {
    Kind::of_key(key).is_none_or(|(kind, _)| (kind.is_worth_exporting)(text))
}

/// See [`Stored::may_be_outdated`].
pub fn may_be_outdated((key, text): &Entry) -> bool {
    let kind = Kind::of_key(aside::key_in(key).unwrap_or(key));
    kind.zip(envelope::peek(text))
        .is_some_and(|((kind, _), save)| (kind.may_be_outdated)(save.data))
}

/// The keys of those whose game the store holds elsewhere. See [`Stored::outdated_by`].
pub fn outdated(entries: &[Entry], store: &Store) -> BTreeSet<String> {
    let of_kind = |kind: &Kind| (kind.outdated)(entries, store);
    KINDS.iter().flat_map(of_kind).collect()
}

fn outdated_of<T: Stored>(entries: &[Entry], store: &Store) -> Vec<String> {
    let mut test = None;
    let mut is_outdated = |(key, text): &Entry| {
        let own_key = aside::key_in(key).unwrap_or(key);
        let name = own_key.strip_prefix(&super::key_of::<T>(""))?;
        let save = envelope::open(text).ok()?;
        test.get_or_insert_with(|| T::outdated_by(store))(name, &save).then(|| key.clone())
    };
    entries.iter().filter_map(&mut is_outdated).collect()
}

/// See [`envelope::stopped`].
pub fn with_clock_stopped(key: &str, text: &str) -> String {
    let stopped = Kind::of_key(key).and_then(|(kind, _)| (kind.stopped)(text));
    stopped.unwrap_or_else(|| text.into())
}

fn replaces<T: Stored>(newer: &str, older: &str) -> bool {
    let (Ok(newer), Ok(older)) = (envelope::open::<T>(newer), envelope::open::<T>(older)) else {
        return false;
    };
    older.data.progress() != Progress::Blank
        && newer.data.carries_on(&older.data)
        && (newer.saved_at >= older.saved_at || !older.data.carries_on(&newer.data))
}

fn merge<T: Stored>(ours: Option<&str>, theirs: &str) -> Merge {
    let Ok(theirs) = envelope::open::<T>(theirs) else {
        return Merge::KeepAndSetAside;
    };
    match ours.map(envelope::open::<T>) {
        None if T::TRAVELS => Merge::Take,
        None if theirs.data.progress() == Progress::Blank => Merge::Keep,
        None | Some(Err(Unusable::NewerRelease)) => Merge::KeepAndSetAside,
        Some(Err(Unusable::Damaged)) => Merge::TakeAndSetAside,
        Some(Ok(ours)) => {
            let alike = envelope::to_json(&ours.data) == envelope::to_json(&theirs.data);
            match T::merge(&ours, &theirs) {
                // Two games can end alike, but not at the same moment too.
                Merge::Both if ours.saved_at != theirs.saved_at && theirs.saved_at != UNTOUCHED => {
                    Merge::Both
                }
                _ if alike => Merge::Keep,
                merge => merge,
            }
        }
    }
}
