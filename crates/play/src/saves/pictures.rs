//! Pictures are too big for the saves, which hold their ids. Each is a JPEG in base 64.

use std::collections::BTreeSet;

use super::stored::Stored;
use super::writes::DISCARDED;
use super::{Store, aside};
use crate::bingo::live::SeatSave;
use crate::link_code::digest;

/// With the next, this bounds the backup.
pub const MOST_KEPT: usize = 1000;
/// In characters of base 64, which is 54 KB.
pub const LARGEST: usize = 72_000;
const ID_START: &str = "picture-";
const ID_DIGITS: usize = 16;

/// The same picture has the same id on any device.
pub fn id_of(picture: &str) -> String {
    let hash = u64::from_be_bytes(digest(&[picture.as_bytes()]));
    format!("{ID_START}{hash:0ID_DIGITS$x}")
}

/// The ids that a host's saves hold, even one that is set aside or from another release.
pub fn in_use(store: &Store) -> BTreeSet<String> {
    held_by(store, |key| !key.contains(SeatSave::KIND))
}

fn held_by(store: &Store, counts: fn(&String) -> bool) -> BTreeSet<String> {
    let mut ids = BTreeSet::new();
    let keys = ["bingo", aside::START, DISCARDED]
        .into_iter()
        .flat_map(|start| store.keys(start));
    for text in keys.filter(counts).filter_map(|key| store.text(&key)) {
        let found = text
            .match_indices(ID_START)
            .filter_map(|(at, _)| text.get(at..at + ID_START.len() + ID_DIGITS))
            // A visitor's own text may start like an id.
            .filter(|id| u64::from_str_radix(&id[ID_START.len()..], 16).is_ok());
        ids.extend(found.map(String::from));
    }
    ids
}

/// The same and a guest's, who has only some of a room's pictures and needs none in a backup.
/// `None` if some saves can't be seen. No picture may be cleared out then.
pub fn all_in_use(store: &Store) -> Option<BTreeSet<String>> {
    let kinds = Vec::from_iter(super::Growing::of_game("bingo"));
    (!store.storage.lacks(&kinds)).then(|| held_by(store, |_| true))
}
