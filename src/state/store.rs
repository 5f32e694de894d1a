//! The page's one store.

use std::cell::RefCell;

use asobiba_play::saves::Store;
use asobiba_play::{Chance, World};

use crate::browser::clock;
use crate::browser::entropy::Entropy;
use crate::browser::storage::{self, LocalStorage};

/// Announced like a kind of save when the store's troubles change, though nothing is stored under it.
pub const TROUBLES: &str = "troubles";

thread_local! {
    static STORE: RefCell<Store> = RefCell::new(Store::new(LocalStorage));
}

pub fn world() -> World {
    World {
        now: clock::now(),
        today: clock::today(),
        dice: Chance::new(Entropy),
    }
}

pub fn read_store<T>(read: impl FnOnce(&Store) -> T) -> T {
    STORE.with_borrow(read)
}

/// Tells every component that watches what it changed.
pub fn change_store<T>(change: impl FnOnce(&mut Store) -> T) -> T {
    let troubles = read_store(Store::troubles);
    let result = STORE.with_borrow_mut(change);
    for kind in STORE.with_borrow_mut(Store::take_changed_kinds) {
        storage::announce(&kind);
    }
    if read_store(Store::troubles) != troubles {
        storage::announce(TROUBLES);
    }
    result
}
