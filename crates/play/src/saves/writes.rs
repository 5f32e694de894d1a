use super::envelope::Unusable;
use super::{Stored, aside, envelope, key_of};

/// The start of the keys of games that can be brought back.
pub(crate) const DISCARDED: &str = "discarded:";

pub(super) struct Write {
    pub key: String,
    pub text: String,
    /// Tells whether what it would overwrite is readable.
    pub check: fn(&str) -> Result<(), Unusable>,
    pub stopped: fn(&str) -> Option<String>,
}

impl Write {
    fn new<T: Stored>(key: String, text: String) -> Self {
        let check = |text: &str| envelope::open::<T>(text).map(drop);
        Self {
            key,
            text,
            check,
            stopped: envelope::stopped::<T>,
        }
    }
}

/// One action's changes to storage. They land in the order of the fields, so that a game is never
/// overwritten or removed before its copy is safe.
#[derive(Default)]
pub struct Writes {
    pub(super) keeps: Vec<Write>,
    pub(super) saves: Vec<Write>,
    pub(super) removals: Vec<String>,
}

impl Writes {
    pub fn keep<T: Stored>(&mut self, name: &str, record: &T, now: u64) {
        self.keep_under(key_of::<T>(name), record, now);
    }

    pub fn remove<T: Stored>(&mut self, name: &str) {
        self.remove_key(key_of::<T>(name));
    }

    pub(crate) fn kept<T: Stored>(&self, name: &str) -> Option<T> {
        let key = key_of::<T>(name);
        let write = self.keeps.iter().rfind(|write| write.key == key)?;
        Some(envelope::open(&write.text).ok()?.data)
    }

    pub(crate) fn save<T: Stored>(&mut self, name: &str, text: String) {
        self.saves.push(Write::new::<T>(key_of::<T>(name), text));
    }

    pub(crate) fn set_aside<T: Stored>(&mut self, key: &str, text: String) {
        self.keeps
            .push(Write::new::<T>(aside::place_of(key, &text), text));
    }

    pub(crate) fn keep_discarded<T: Stored>(&mut self, name: &str, game: &T, now: u64) {
        self.keep_under(discarded_key::<T>(name), game, now);
    }

    pub(crate) fn forget_discarded<T: Stored>(&mut self, name: &str) {
        self.remove_key(discarded_key::<T>(name));
    }

    fn keep_under<T: Stored>(&mut self, key: String, record: &T, now: u64) {
        self.removals.retain(|removed| *removed != key);
        let text = envelope::seal(T::VERSION, now, &envelope::to_json(record));
        self.keeps.push(Write::new::<T>(key, text));
    }

    pub(crate) fn remove_key(&mut self, key: String) {
        self.keeps.retain(|kept| kept.key != key);
        self.removals.push(key);
    }
}

pub(super) fn discarded_key<T: Stored>(name: &str) -> String {
    format!("{DISCARDED}{}", key_of::<T>(name))
}
