//! Changes to the store as a whole, which belong to no game's model.

use asobiba_play::saves::backup::{self, Import, ImportFault, Imported, LeftOut};
use asobiba_play::saves::{Group, NoRoom, SetAside, Store};
use asobiba_play::summary::{Due, Summarise, Summary};
use futures::FutureExt;
use yew::platform::spawn_local;

use super::database;
use super::store::change_store;
use crate::browser::clock;

/// With the file's pictures.
pub fn start_import(file: &str) -> Result<(Import, Vec<String>), ImportFault> {
    change_store(|store| backup::start_import(file, store))
}

/// `progress` hears the share that is done.
pub async fn run_import(mut import: Import, progress: impl Fn(f64)) -> (Imported, LeftOut) {
    let all = import.left() as f64;
    while change_store(|store| import.step(store)) {
        database::settle().await;
        progress(1.0 - import.left() as f64 / all);
    }
    let outcome = change_store(|store| import.finish(store));
    database::settle().await;
    outcome
}

pub async fn clear(group: Group) {
    change_store(|store| store.clear(group));
    database::settle().await;
}

/// Makes a game's summary again. Its saves must be loaded.
pub fn summarise(page: &str, summarise: Summarise) -> Summary {
    change_store(|store| Summary::refresh(page, summarise, store, clock::today()))
}

/// From the day that each mistake comes back on.
pub fn count_due(days: impl IntoIterator<Item = u16>) -> Due {
    change_store(|store| Due::refresh(days, store))
}

/// Says whether another save was set aside in its place.
pub fn restore(save: &SetAside) -> Result<bool, NoRoom> {
    change_store(|store| store.restore(save))
}

pub fn delete(save: &SetAside) {
    change_store(|store| store.delete_set_aside(save));
}

/// Tries again to store what couldn't be.
pub fn retry() {
    change_store(Store::flush);
    spawn_local(database::settle().map(drop));
}
