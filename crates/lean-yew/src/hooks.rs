//! `use_effect_with` and `use_state`, over one instance each of Yew's own.

use std::marker::PhantomData;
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

/// Like Yew's, it reads the latest value: after a slow render, events can reach the listeners of the one before.
pub struct UseStateHandle<T> {
    state: yew::UseStateHandle<Value>,
    value_type: PhantomData<T>,
}

impl<T: 'static> UseStateHandle<T> {
    pub fn set(&self, value: T) {
        self.state.set(Rc::new(value));
    }

    pub fn setter(&self) -> Self {
        self.clone()
    }
}

impl<T> Clone for UseStateHandle<T> {
    fn clone(&self) -> Self {
        Self {
            state: self.state.clone(),
            value_type: PhantomData,
        }
    }
}

impl<T: 'static> Deref for UseStateHandle<T> {
    type Target = T;

    fn deref(&self) -> &T {
        typed(&self.state)
    }
}

#[hook]
pub fn use_state<T: 'static, F: FnOnce() -> T>(initial: F) -> UseStateHandle<T> {
    let mut initial = Some(initial);
    let initial: &mut dyn FnMut() -> Value = &mut || Rc::new(initial.take().unwrap_throw()());
    UseStateHandle {
        state: yew::use_state(initial),
        value_type: PhantomData,
    }
}
