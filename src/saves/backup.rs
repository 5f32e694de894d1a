//! Everything stored, as one file. It moves stored text untouched, so it needs to know no game's format.

use serde::{Deserialize, Serialize};

use super::aside;
use super::envelope::Envelope;
use crate::browser::{json, storage};

const VERSION: u32 = 1;
/// More than any browser's `localStorage` can hold.
pub const LIMIT_IN_MEGABYTES: u32 = 20;

#[derive(Serialize, Deserialize)]
struct Backup {
    /// The format's version.
    asobiba: u32,
    entries: Vec<(String, String)>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum ImportFault {
    NotABackup,
    NewerRelease,
    NoRoom,
}

pub fn export() -> String {
    let entry = |key: String| storage::get(&key).map(|text| (key, text));
    let entries = storage::keys("").into_iter().filter_map(entry).collect();
    json::to_text(&Backup {
        asobiba: VERSION,
        entries,
    })
}

/// Merges a backup into what is here, and counts the entries that were new.
pub fn import(file: &str) -> Result<usize, ImportFault> {
    let file = json::read(file).ok_or(ImportFault::NotABackup)?;
    if json::field(&file, "asobiba").and_then(json::from_value) > Some(VERSION) {
        return Err(ImportFault::NewerRelease);
    }
    let backup: Backup = json::from_value(file).ok_or(ImportFault::NotABackup)?;
    let mut added = 0;
    for (key, text) in &backup.entries {
        added += usize::from(merge(key, text).ok_or(ImportFault::NoRoom)?);
    }
    Ok(added)
}

/// Of two saves under one key the later stays in use and the other is set aside. `None` if there is no room.
fn merge(key: &str, incoming: &str) -> Option<bool> {
    let Some(local) = storage::get(key) else {
        return storage::set(key, incoming).then_some(true);
    };
    match (Envelope::open(&local), Envelope::open(incoming)) {
        _ if local == incoming => Some(false),
        (Some(ours), Some(theirs)) if theirs.saved_at == 0 || ours.holds_the_same_as(&theirs) => {
            Some(false)
        }
        (Some(ours), Some(theirs))
            if ours.version == theirs.version && ours.saved_at < theirs.saved_at =>
        {
            if ours.saved_at > 0 {
                aside::keep(key, &local)?;
            }
            storage::set(key, incoming).then_some(true)
        }
        _ => aside::keep(key, incoming),
    }
}
