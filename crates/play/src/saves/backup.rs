//! All that was played or chosen, as one file. An import adds to what is here, and never loses any of it.

use serde::{Deserialize, Serialize};

use super::kinds::{self, Entry};
use super::{Store, pictures};
use crate::bingo::released;

pub use super::import::{Import, Imported, LeftOut};

/// Version 2 adds pictures. A backup with none is still written as version 1.
const VERSION: u32 = 2;
/// Twice ten years of daily play, with all the pictures that can be kept.
pub const LIMIT_IN_MEGABYTES: u32 = 300;

#[derive(Serialize, Deserialize)]
struct Backup {
    /// The format's version.
    asobiba: u32,
    entries: Vec<Entry>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pictures: Vec<String>,
}

#[derive(Deserialize)]
struct Heading {
    asobiba: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ImportFault {
    NotABackup,
    NewerRelease,
}

pub fn export(store: &Store) -> String {
    export_with(store, Vec::new())
}

pub fn export_with(store: &Store, pictures: Vec<String>) -> String {
    let mut entries = Vec::from_iter(
        store
            .entries()
            .filter(|(key, text)| kinds::is_worth_exporting(key, text)),
    );
    entries.sort_unstable();
    let backup = Backup {
        asobiba: if pictures.is_empty() { 1 } else { VERSION },
        entries,
        pictures,
    };
    serde_json::to_string(&backup).expect("a backup is only text")
}

fn read(file: &str) -> Result<Backup, ImportFault> {
    let heading: Heading = serde_json::from_str(file).or(Err(ImportFault::NotABackup))?;
    if heading.asobiba > VERSION {
        return Err(ImportFault::NewerRelease);
    }
    let backup: Backup = serde_json::from_str(file).or(Err(ImportFault::NotABackup))?;
    let is_sound = backup
        .pictures
        .iter()
        .all(|picture| picture.len() <= pictures::LARGEST);
    is_sound.then_some(backup).ok_or(ImportFault::NotABackup)
}

/// With the file's pictures, for the page to keep.
pub fn start_import(file: &str, store: &mut Store) -> Result<(Import, Vec<String>), ImportFault> {
    let backup = read(file)?;
    released::gather(store);
    Ok((
        Import::of(released::with_events(backup.entries), store),
        backup.pictures,
    ))
}
