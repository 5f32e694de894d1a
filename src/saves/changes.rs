use std::cell::Cell;
use std::rc::Rc;

use yew::prelude::*;

use crate::browser::storage;

/// Counts the changes to keys that start with `start`, redrawing on each.
#[hook]
pub fn use_changes(start: &str) -> u32 {
    let redraw = use_force_update();
    let watched = use_memo((), |()| {
        let changes = Rc::new(Cell::new(0));
        let counter = Rc::clone(&changes);
        let count = move || {
            counter.set(counter.get() + 1);
            redraw.force_update();
        };
        (changes, storage::watch(start, Box::new(count)))
    });
    watched.0.get()
}
