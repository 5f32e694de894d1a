//! Storage as the games see it. What can't be written is held in memory, so that play goes on,
//! and lands as soon as it can.

use std::collections::BTreeSet;
use std::mem;

use serde::de::DeserializeOwned;

use super::envelope::{self, Unusable};
use super::kinds::Entry;
use super::storage::is_bookkeeping;
use super::writes::{DISCARDED, Write, discarded_key};
use super::{Backend, Dated, NoRoom, Stored, UNTOUCHED, Writes, key_of};
use super::{Group, Growing, Storage};
use crate::settings::Settings;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Trouble {
    NotSaving,
    /// So what grows stays in the backend, which soon fills.
    NoDatabase,
    /// The browser will soon refuse more.
    NearlyFull,
    /// A save couldn't be read, and was set aside.
    SetAside,
    /// A save is from a newer release, so that game isn't being saved.
    NewerRelease,
}

/// A change that hasn't landed yet.
struct Held {
    key: String,
    /// `None` removes the key.
    write: Option<Write>,
    /// The keys that must land first.
    after: Vec<String>,
    /// What was stored when the hold began.
    over: Option<String>,
    trouble: Trouble,
}

pub struct Store {
    pub storage: Storage,
    held: Vec<Held>,
    noticed: BTreeSet<Trouble>,
    /// The key and the text that landed last. That text can be read, and reading a large one again would hold up a tap.
    landed: (String, String),
}

impl Store {
    pub fn new(backend: impl Backend + 'static) -> Self {
        Self {
            storage: Storage::new(Box::new(backend)),
            held: Vec::new(),
            noticed: BTreeSet::new(),
            landed: Default::default(),
        }
    }

    pub fn load<T: Stored>(&self, name: &str) -> Option<T> {
        Some(self.open(&key_of::<T>(name))?.data)
    }

    /// With the time of its last change.
    pub fn load_dated<T: Stored>(&self, name: &str) -> Option<Dated<T>> {
        self.open(&key_of::<T>(name))
    }

    /// Every readable save of the kind with its name, in the order of the names.
    pub fn records<T: Stored>(&self) -> Vec<(String, Dated<T>)> {
        self.records_from("")
    }

    /// Those whose names start with `prefix`, each with the rest of its name.
    pub fn records_from<T: Stored>(&self, prefix: &str) -> Vec<(String, Dated<T>)> {
        let start = key_of::<T>(prefix);
        let load =
            |(key, text): Entry| Some((key[start.len()..].to_owned(), envelope::open(&text).ok()?));
        let mut records = Vec::from_iter(self.entries_from(&start).filter_map(load));
        records.sort_unstable_by(|(one, _), (other, _)| one.cmp(other));
        records
    }

    /// Some fields of each save whose key starts so, whatever its form, with the time that it was saved.
    pub(crate) fn fields_from<Fields: DeserializeOwned>(&self, start: &str) -> Vec<(u64, Fields)> {
        let read = |key: &String| {
            let text = self.text(key)?;
            let save = envelope::peek(&text)?;
            Some((save.saved_at, serde_json::from_str(save.data).ok()?))
        };
        self.keys(start).iter().filter_map(read).collect()
    }

    pub fn count<T: Stored>(&self) -> usize {
        self.storage.keys(&key_of::<T>("")).count()
    }

    pub fn has_any<T: Stored>(&self) -> bool {
        self.storage.keys(&key_of::<T>("")).next().is_some()
    }

    /// There is something to lose: more than the settings, and games that were only looked at.
    pub fn holds_play(&self) -> bool {
        let is_played =
            |text: String| envelope::peek(&text).is_some_and(|save| save.saved_at != UNTOUCHED);
        let keys = self
            .storage
            .keys("")
            .filter(|key| *key != key_of::<Settings>(""));
        keys.filter_map(|key| self.text(&key)).any(is_played)
    }

    /// For good.
    pub fn clear(&mut self, group: Group) {
        let kinds = Growing::of_group(group);
        for key in Vec::from_iter(kinds.flat_map(|kind| self.keys(kind.start))) {
            self.held.retain(|change| change.key != key);
            self.delete(&key);
        }
    }

    pub fn set_nearly_full(&mut self, is_nearly_full: bool) {
        match is_nearly_full {
            true => self.noticed.insert(Trouble::NearlyFull),
            false => self.noticed.remove(&Trouble::NearlyFull),
        };
    }

    pub fn write(
        &mut self,
        Writes {
            keeps,
            saves,
            removals,
        }: Writes,
    ) {
        let mut earlier: Vec<String> = keeps.iter().map(|write| write.key.clone()).collect();
        for write in keeps {
            self.hold(write.key.clone(), Some(write), &[]);
        }
        for write in saves {
            let key = write.key.clone();
            self.hold(key.clone(), Some(write), &earlier);
            earlier.push(key);
        }
        for key in removals {
            if self.text(&key).is_some() {
                self.hold(key, None, &earlier);
            }
        }
        self.flush();
    }

    /// Tries again to store what is held.
    pub fn flush(&mut self) {
        for mut change in mem::take(&mut self.held) {
            let waits_for = self
                .held
                .iter()
                .find(|held| change.after.contains(&held.key));
            let landed = match waits_for {
                Some(earlier) => Err(earlier.trouble),
                None => self.land(&change),
            };
            if let Err(trouble) = landed {
                change.trouble = trouble;
                self.held.push(change);
            }
        }
    }

    /// Sets aside the saves of the kind that can't be read, and notes any from a newer release.
    pub fn tend<T: Stored>(&mut self) {
        for key in self.keys(&key_of::<T>("")) {
            let Some(text) = self.storage.get(&key) else {
                continue;
            };
            match envelope::open::<T>(&text) {
                Err(Unusable::NewerRelease) => drop(self.noticed.insert(Trouble::NewerRelease)),
                Err(Unusable::Damaged) if self.set_aside(&key, &text).is_ok() => {
                    self.noticed.insert(Trouble::SetAside);
                    self.delete(&key);
                }
                _ => {}
            }
        }
    }

    pub fn troubles(&self) -> BTreeSet<Trouble> {
        let held = self.held.iter().map(|change| change.trouble);
        held.chain(self.noticed.iter().copied())
            .chain(self.storage.trouble)
            .collect()
    }

    /// The first parts of the keys that were written since the last call.
    pub fn take_changed_kinds(&mut self) -> BTreeSet<String> {
        mem::take(&mut self.storage.changed_kinds)
    }

    pub(crate) fn discarded<T: Stored>(&self, name: &str) -> Option<Dated<T>> {
        self.open(&discarded_key::<T>(name))
    }

    /// The latest text, whether or not it could be stored.
    pub(crate) fn text(&self, key: &str) -> Option<String> {
        match self.held.iter().find(|change| change.key == key) {
            Some(change) => change.write.as_ref().map(|write| write.text.clone()),
            None => self.storage.get(key),
        }
    }

    pub(super) fn fingerprint(&self, key: &str) -> Option<u64> {
        match self.held.iter().any(|change| change.key == key) {
            true => self.text(key).map(|text| envelope::fingerprint(&text)),
            false => self.storage.fingerprint(key),
        }
    }

    pub(crate) fn keys(&self, start: &str) -> BTreeSet<String> {
        let wanted = |key: &String| key.starts_with(start);
        let mut keys: BTreeSet<_> = self.storage.keys(start).collect();
        for change in self.held.iter().filter(|change| wanted(&change.key)) {
            match change.write {
                Some(_) => keys.insert(change.key.clone()),
                None => keys.remove(&change.key),
            };
        }
        keys
    }

    /// All but the games that were thrown away, and what is only bookkeeping.
    pub(super) fn entries(&self) -> impl Iterator<Item = Entry> {
        let all = self.entries_from("");
        all.filter(|(key, _)| !key.starts_with(DISCARDED) && !is_bookkeeping(key))
    }

    /// In no order.
    pub(super) fn entries_from(&self, start: &str) -> impl Iterator<Item = Entry> {
        let held = self
            .held
            .iter()
            .filter(move |change| change.key.starts_with(start));
        let held = held
            .filter_map(|change| Some((change.key.clone(), change.write.as_ref()?.text.clone())));
        let stored = self.storage.entries(start);
        stored
            .filter(|(key, _)| self.held.iter().all(|change| change.key != *key))
            .chain(held)
    }

    /// What is really in storage, under anything that is held over it.
    pub(super) fn stored_text(&self, key: &str) -> Option<String> {
        self.storage.get(key)
    }

    /// Stores the text now or not at all, for callers that tell the visitor which it was.
    pub(super) fn put(&mut self, key: &str, text: &str) -> Result<(), NoRoom> {
        self.storage.set(key, text)?;
        self.held.retain(|change| change.key != key);
        Ok(())
    }

    pub(super) fn delete(&mut self, key: &str) {
        self.storage.remove(key);
    }

    pub(super) fn open<T: Stored>(&self, key: &str) -> Option<Dated<T>> {
        envelope::open(&self.text(key)?).ok()
    }

    fn hold(&mut self, key: String, write: Option<Write>, after: &[String]) {
        self.storage.note_change(&key);
        let Some(place) = self.held.iter().position(|change| change.key == key) else {
            let (after, over) = (after.to_vec(), self.storage.get(&key));
            let trouble = Trouble::NotSaving;
            self.held.push(Held {
                key,
                write,
                after,
                over,
                trouble,
            });
            // With nothing to wait for it lands at once, so that a long list never builds up.
            if self.held.len() == 1 {
                self.flush();
            }
            return;
        };
        self.held[place].write = write;
        // A change waits only for those ahead of it, so no two can wait for each other.
        if !after.is_empty() {
            self.held[place].after.extend_from_slice(after);
            self.held[place..].rotate_left(1);
        }
    }

    fn land(
        &mut self,
        Held {
            key, write, over, ..
        }: &Held,
    ) -> Result<(), Trouble> {
        let stored = self.storage.get(key);
        let another_tab_wrote = stored.is_some() && stored != *over;
        let Some(Write {
            text,
            check,
            stopped,
            ..
        }) = write
        else {
            if !another_tab_wrote {
                self.storage.remove(key);
            }
            return Ok(());
        };
        let no_room = |NoRoom| Trouble::NotSaving;
        if let Some(stored) = stored {
            let is_own = (key, &stored) == (&self.landed.0, &self.landed.1);
            match if is_own { Ok(()) } else { check(&stored) } {
                Err(Unusable::NewerRelease) => return Err(Trouble::NewerRelease),
                Err(Unusable::Damaged) => {
                    self.set_aside(key, &stored).map_err(no_room)?;
                    self.noticed.insert(Trouble::SetAside);
                }
                Ok(()) if another_tab_wrote => {
                    self.storage.note_change(key);
                    return self
                        .set_aside(key, stopped(text).as_ref().unwrap_or(text))
                        .map_err(no_room);
                }
                Ok(()) => {}
            }
        }
        self.storage.set(key, text).map_err(no_room)?;
        self.landed = (key.clone(), text.clone());
        Ok(())
    }
}
