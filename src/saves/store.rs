//! One save, kept in step with storage. It is written once for every kind of state, as a copy for each is heavy.

use std::any::Any;
use std::cell::{Cell, RefCell};
use std::rc::Rc;

use wasm_bindgen::JsValue;
use yew::prelude::*;

use super::envelope;
use crate::browser::{clock, storage};

pub type State = Rc<dyn Any>;

/// How one kind of state is stored.
#[derive(Clone, Copy)]
pub struct Format {
    pub version: u32,
    pub read: fn(JsValue) -> Option<State>,
    pub write: fn(&State) -> String,
}

impl Format {
    fn load(self, key: &str) -> Option<State> {
        envelope::load(key, self.version, self.read)
    }
}

pub struct Store {
    key: String,
    format: Format,
    state: RefCell<State>,
    /// The stored text that `state` agrees with.
    text: RefCell<Option<String>>,
    /// Set while this store reads or writes, as it hears its own changes too.
    busy: Cell<bool>,
    pub actions: Cell<u32>,
    redraw: UseForceUpdateHandle,
}

impl Store {
    pub fn state(&self) -> State {
        Rc::clone(&self.state.borrow())
    }

    pub fn update(&self, change: Option<&mut dyn FnMut(&State) -> State>) {
        if self.busy.replace(true) {
            return;
        }
        // Another tab's change comes first, so that an action never overwrites it.
        if storage::get(&self.key) != *self.text.borrow()
            && let Some(state) = self.format.load(&self.key)
        {
            self.state.replace(state);
        }
        if let Some(change) = change {
            let before = self.state.replace(change(&self.state()));
            self.actions.set(self.actions.get() + 1);
            let data = (self.format.write)(&self.state());
            if data != (self.format.write)(&before) {
                envelope::save(&self.key, self.format.version, &data, clock::now());
            }
        }
        self.text.replace(storage::get(&self.key));
        self.busy.set(false);
        self.redraw.force_update();
    }
}

#[hook]
pub fn use_store(key: String, format: Format, fresh: &mut dyn FnMut() -> State) -> Rc<Store> {
    let redraw = use_force_update();
    let opened = use_memo(key, |key| {
        let state = format.load(key).unwrap_or_else(|| {
            // Saved at once, so that a reload finds the same deal.
            let state = fresh();
            envelope::save(key, format.version, &(format.write)(&state), 0);
            state
        });
        let store = Rc::new(Store {
            key: key.clone(),
            format,
            state: RefCell::new(state),
            text: RefCell::new(storage::get(key)),
            busy: Cell::new(false),
            actions: Cell::new(0),
            redraw,
        });
        let follower = Rc::clone(&store);
        (
            store,
            storage::watch(key, Box::new(move || follower.update(None))),
        )
    });
    Rc::clone(&opened.0)
}
