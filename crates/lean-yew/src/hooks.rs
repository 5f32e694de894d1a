//! `use_effect_with` and `use_state`, over one instance each of Yew's own.

use std::ops::Deref;
use std::rc::Rc;

use wasm_bindgen::UnwrapThrowExt;
use yew::functional::TearDown;
use yew::hook;

use crate::{Comparable, Value, typed};

type Effect = Box<dyn FnOnce(&Comparable) -> Box<dyn FnOnce()>>;

#[hook]
pub fn use_effect_with<D, F, T>(dependencies: D, effect: F)
where
    D: PartialEq + 'static,
    F: FnOnce(&D) -> T + 'static,
    T: TearDown,
{
    let effect: Effect = Box::new(|dependencies| boxed(effect(typed(&dependencies.value))));
    yew::use_effect_with(Comparable::new(dependencies), effect);
}

fn boxed(ending: impl TearDown) -> Box<dyn FnOnce()> {
    Box::new(|| ending.tear_down())
}

/// The value as of this render, and the way to change it.
pub struct UseStateHandle<T> {
    value: Rc<T>,
    setter: yew::UseStateSetter<Value>,
}

impl<T: 'static> UseStateHandle<T> {
    pub fn set(&self, value: T) {
        self.setter.set(Rc::new(value));
    }

    pub fn setter(&self) -> Self {
        self.clone()
    }
}

impl<T> Clone for UseStateHandle<T> {
    fn clone(&self) -> Self {
        Self {
            value: Rc::clone(&self.value),
            setter: self.setter.clone(),
        }
    }
}

impl<T> Deref for UseStateHandle<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.value
    }
}

#[hook]
pub fn use_state<T: 'static, F: FnOnce() -> T>(initial: F) -> UseStateHandle<T> {
    let mut initial = Some(initial);
    let initial: &mut dyn FnMut() -> Value = &mut || Rc::new(initial.take().unwrap_throw()());
    let state = yew::use_state(initial);
    UseStateHandle {
        value: Rc::clone(&state).downcast().ok().unwrap_throw(),
        setter: state.setter(),
    }
}
