//! A page's state: a pure reducer whose every change is saved, and followed by other tabs.

use std::cell::{Cell, RefCell};
use std::ops::Deref;
use std::rc::Rc;

use yew::prelude::*;

use super::{Stored, envelope, key_of};
use crate::browser::{clock, json, storage};

pub trait Model: Stored + Clone {
    type Action: 'static;

    /// Pure: chance and the time arrive in the action. Fields marked `#[serde(skip)]` last for the visit alone.
    fn apply(&mut self, action: Self::Action);
}

struct Store<M> {
    key: String,
    state: RefCell<Rc<M>>,
    /// The stored text that `state` agrees with.
    text: RefCell<Option<String>>,
    /// Set while this store reads or writes, as it hears its own changes too.
    busy: Cell<bool>,
    actions: Cell<u32>,
    redraw: UseForceUpdateHandle,
}

impl<M: Model> Store<M> {
    fn open(key: String, fresh: impl FnOnce() -> M, redraw: UseForceUpdateHandle) -> Self {
        let state = envelope::load(&key).unwrap_or_else(|| {
            // Saved at once, so that a reload finds the same deal.
            let state = fresh();
            envelope::save(&key, M::VERSION, json::to_value(&state), 0);
            state
        });
        Self {
            state: RefCell::new(Rc::new(state)),
            text: RefCell::new(storage::get(&key)),
            key,
            busy: Cell::new(false),
            actions: Cell::new(0),
            redraw,
        }
    }

    fn update(&self, action: Option<M::Action>) {
        if self.busy.replace(true) {
            return;
        }
        // Another tab's change comes first, so that an action never overwrites it.
        if storage::get(&self.key) != *self.text.borrow()
            && let Some(state) = envelope::load(&self.key)
        {
            self.state.replace(Rc::new(state));
        }
        if let Some(action) = action {
            let mut state = M::clone(&self.state.borrow());
            let before = json::write(&json::to_value(&state));
            state.apply(action);
            let data = json::to_value(&state);
            self.state.replace(Rc::new(state));
            self.actions.set(self.actions.get() + 1);
            if json::write(&data) != before {
                envelope::save(&self.key, M::VERSION, data, clock::now());
            }
        }
        self.text.replace(storage::get(&self.key));
        self.busy.set(false);
        self.redraw.force_update();
    }
}

/// The state as of this render, and the way to change it.
#[derive(Clone)]
pub struct Handle<M> {
    state: Rc<M>,
    store: Rc<Store<M>>,
}

impl<M: Model> Handle<M> {
    pub fn send(&self, action: M::Action) {
        self.store.update(Some(action));
    }

    pub fn dispatcher(&self) -> Callback<M::Action> {
        let store = Rc::clone(&self.store);
        Callback::from(move |action| store.update(Some(action)))
    }

    /// How many actions were sent; tells one refusal from the next.
    pub fn actions(&self) -> u32 {
        self.store.actions.get()
    }
}

impl<M> Deref for Handle<M> {
    type Target = M;

    fn deref(&self) -> &M {
        &self.state
    }
}

impl<M> PartialEq for Handle<M> {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.state, &other.state)
    }
}

/// Resumes the save of this kind and name, or starts from `fresh`. The name is empty where a kind has one save.
#[hook]
pub fn use_saved<M: Model, F: FnOnce() -> M>(name: &str, fresh: F) -> Handle<M> {
    let redraw = use_force_update();
    let opened = use_memo(key_of(M::KIND, name), |key| {
        let store = Rc::new(Store::open(key.clone(), fresh, redraw));
        let follower = Rc::clone(&store);
        (
            store,
            storage::watch(key, Box::new(move || follower.update(None))),
        )
    });
    let store = Rc::clone(&opened.0);
    let state = Rc::clone(&store.state.borrow());
    Handle { state, store }
}
