//! A page's state: a pure reducer whose every change is saved, and followed by other tabs.

use std::ops::Deref;
use std::rc::Rc;

use wasm_bindgen::UnwrapThrowExt;
use yew::prelude::*;

use super::store::{Format, State, Store, use_store};
use super::{Stored, key_of};
use crate::browser::json;

pub trait Model: Stored + Clone {
    type Action: 'static;

    /// Pure: chance and the time arrive in the action. Fields marked `#[serde(skip)]` last for the visit alone.
    fn apply(&mut self, action: Self::Action);
}

fn typed<M: Model>(state: &State) -> &M {
    state.downcast_ref().unwrap_throw()
}

fn send<M: Model>(store: &Store, action: M::Action) {
    let mut action = Some(action);
    store.update(Some(&mut |state| {
        let mut state = typed::<M>(state).clone();
        state.apply(action.take().unwrap_throw());
        Rc::new(state)
    }));
}

/// The state as of this render, and the way to change it.
#[derive(Clone)]
pub struct Handle<M> {
    state: Rc<M>,
    store: Rc<Store>,
}

impl<M: Model> Handle<M> {
    pub fn send(&self, action: M::Action) {
        send::<M>(&self.store, action);
    }

    pub fn dispatcher(&self) -> Callback<M::Action> {
        let store = Rc::clone(&self.store);
        Callback::from(move |action| send::<M>(&store, action))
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
    let format = Format {
        version: M::VERSION,
        read: |data| Some(Rc::new(json::from_value::<M>(data)?)),
        write: |state| json::to_text(typed::<M>(state)),
    };
    let mut fresh = Some(fresh);
    let store = use_store(key_of(M::KIND, name), format, &mut || {
        Rc::new(fresh.take().unwrap_throw()())
    });
    let state = store.state().downcast().ok().unwrap_throw();
    Handle { state, store }
}
