//! The page's one store, and those who watch it.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use asobiba_play::saves::Store;
use asobiba_play::{Chance, World};
use gloo_events::EventListener;
use wasm_bindgen::JsCast;
use web_sys::{Event, PageTransitionEvent};

use super::database;
use crate::browser::entropy::Entropy;
use crate::browser::storage::{self, LocalStorage};
use crate::browser::{clock, window};

/// Watched like a kind of save, though nothing is stored under it.
pub const TROUBLES: &str = "troubles";
pub const ANY_KIND: &str = "";

/// It is told of changes until it is dropped.
pub struct Watcher {
    kind: &'static str,
    changed: Box<dyn Fn()>,
}

thread_local! {
    static STORE: RefCell<Store> = {
        storage::watch(hear).forget();
        EventListener::new(&window(), "pageshow", wake).forget();
        RefCell::new(Store::new(LocalStorage))
    };
    static WATCHERS: RefCell<Vec<Weak<Watcher>>> = RefCell::default();
}

pub fn world() -> World {
    World {
        now: clock::now(),
        steady: clock::steady(),
        today: clock::today(),
        dice: Chance::new(Entropy),
    }
}

pub fn read_store<T>(read: impl FnOnce(&Store) -> T) -> T {
    STORE.with_borrow(read)
}

pub(super) fn change_store<T>(change: impl FnOnce(&mut Store) -> T) -> T {
    let troubles = read_store(Store::troubles);
    let result = STORE.with_borrow_mut(change);
    for kind in STORE.with_borrow_mut(Store::take_changed_kinds) {
        announce(Some(&kind));
    }
    if read_store(Store::troubles) != troubles {
        announce(Some(TROUBLES));
    }
    database::settle_soon();
    result
}

fn wake(shown: &Event) {
    // It has been asleep in the browser's history.
    if shown.unchecked_ref::<PageTransitionEvent>().persisted() {
        hear(None);
    }
}

/// With `None`, other tabs may have changed anything.
fn hear(change: Option<storage::Change>) {
    match change {
        Some((key, before, after)) => change_store(|store| store.storage.hear(&key, before, after)),
        None => {
            change_store(|store| store.storage.want_again());
            announce(None);
        }
    }
}

/// Calls back when any tab changes a save of that kind.
pub(super) fn watch(kind: &'static str, changed: impl Fn() + 'static) -> Rc<Watcher> {
    let watcher = Rc::new(Watcher {
        kind,
        changed: Box::new(changed),
    });
    WATCHERS.with_borrow_mut(|watchers| {
        watchers.retain(|watcher| watcher.strong_count() > 0);
        watchers.push(Rc::downgrade(&watcher));
    });
    watcher
}

/// With `None`, every kind has changed.
fn announce(kind: Option<&str>) {
    for watcher in WATCHERS
        .with_borrow(Vec::clone)
        .iter()
        .filter_map(Weak::upgrade)
    {
        if watcher.kind == ANY_KIND || kind.is_none_or(|kind| kind == watcher.kind) {
            (watcher.changed)();
        }
    }
}
