//! Finished results. Each has a key of its own, so tabs and imports add to them without overwriting or doubling.

use std::rc::Rc;

use yew::prelude::*;

use super::changes::use_changes;
use super::{Stored, envelope, key_of};
use crate::browser::{clock, json, storage};

/// Stores the record under an id that names its game; the same id again replaces it.
pub fn add_record<T: Stored>(id: &str, record: &T) {
    envelope::save(
        &key_of(T::KIND, id),
        T::VERSION,
        &json::to_text(record),
        clock::now(),
    );
}

/// Like [`add_record`], for a game that isn't over: in an import it gives way to any finished one.
pub fn add_unfinished_record<T: Stored>(id: &str, record: &T) {
    const BEFORE_ANY_OTHER: u64 = 1;
    envelope::save(
        &key_of(T::KIND, id),
        T::VERSION,
        &json::to_text(record),
        BEFORE_ANY_OTHER,
    );
}

pub fn remove_record<T: Stored>(id: &str) {
    storage::remove(&key_of(T::KIND, id));
}

/// Every record of the kind with its id, in no fixed order, kept up to date.
#[hook]
pub fn use_records<T: Stored>() -> Rc<Vec<(String, T)>> {
    let start = key_of(T::KIND, "");
    let changes = use_changes(&start);
    use_memo(changes, |_| {
        let load = |key: String| {
            Some((
                key[start.len()..].to_owned(),
                envelope::load(&key, T::VERSION, json::from_value)?,
            ))
        };
        storage::keys(&start).into_iter().filter_map(load).collect()
    })
}
