//! What has gone wrong with saving during this visit.

use std::cell::RefCell;

use yew::prelude::*;

use super::changes::use_changes;
use crate::browser::storage;

/// Announced like a change of storage, though nothing is stored under it.
const CHANNEL: &str = "trouble";

#[derive(Clone, Copy, PartialEq)]
pub enum Trouble {
    NotSaving,
    SetAside,
    NewerRelease,
}

thread_local! {
    static TROUBLES: RefCell<Vec<Trouble>> = const { RefCell::new(Vec::new()) };
}

impl Trouble {
    pub(super) fn report(self) {
        if !TROUBLES.with_borrow(|troubles| troubles.contains(&self)) {
            TROUBLES.with_borrow_mut(|troubles| troubles.push(self));
            storage::announce(CHANNEL);
        }
    }
}

#[hook]
pub fn use_troubles() -> Vec<Trouble> {
    use_changes(CHANNEL);
    TROUBLES.with_borrow(Clone::clone)
}
