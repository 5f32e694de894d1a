//! Saves that are out of use but not deleted: unreadable ones, and those that an import displaced.

use yew::prelude::*;

use super::changes::use_changes;
use crate::browser::storage;

const START: &str = "aside:";

/// Stored under `aside:<hash of its text>:<its own key>`, so that the same save is only ever kept once.
#[derive(Clone, PartialEq)]
pub struct Aside(String);

/// Says whether the save was new here. `None` if there is no room.
pub(super) fn keep(key: &str, text: &str) -> Option<bool> {
    let hash = text.bytes().fold(0u64, |hash, byte| {
        hash.wrapping_mul(0x0100_0000_01b3) ^ u64::from(byte)
    });
    let place = format!("{START}{hash}:{key}");
    let new = storage::get_stored(&place).is_none();
    storage::set(&place, text).then_some(new)
}

impl Aside {
    /// The key that it was in use under.
    pub fn key(&self) -> &str {
        self.0.splitn(3, ':').last().unwrap_or_default()
    }

    /// Changes places with the save in use.
    pub fn restore(&self) -> Option<()> {
        let text = storage::get(&self.0)?;
        if let Some(in_use) = storage::get_stored(self.key()) {
            keep(self.key(), &in_use)?;
        }
        storage::set(self.key(), &text).then(|| self.delete())
    }

    pub fn delete(&self) {
        storage::remove(&self.0);
    }
}

#[hook]
pub fn use_set_aside() -> Vec<Aside> {
    use_changes(START);
    storage::keys(START).into_iter().map(Aside).collect()
}
