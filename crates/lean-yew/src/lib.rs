//! Yew, under its own name, with three of its generic parts compiled once instead of at every use.
//!
//! Yew builds a whole lifecycle for each component, and a store for each effect and state. Here they share
//! one, through `dyn Any`. Only the size changes: the site builds just as well against Yew itself.

mod component;
mod hooks;

pub use yew::*;

pub mod prelude {
    pub use yew::prelude::*;

    pub use crate::component::OtherComponent as _;
    pub use crate::hooks::{UseStateHandle, use_effect_with, use_state};
}

pub mod virtual_dom {
    pub use yew::virtual_dom::*;

    pub use crate::component::VChild;
}

/// A value whose type only its maker knows.
type Value = std::rc::Rc<dyn std::any::Any>;

fn typed<T: 'static>(value: &Value) -> &T {
    wasm_bindgen::UnwrapThrowExt::unwrap_throw(value.downcast_ref())
}

/// A [`Value`] that can be compared with another of its type.
struct Comparable {
    value: Value,
    equal: fn(&Value, &Value) -> bool,
}

impl Comparable {
    fn new<T: PartialEq + 'static>(value: T) -> Self {
        Self {
            value: std::rc::Rc::new(value),
            equal: |a, b| b.downcast_ref() == Some(typed::<T>(a)),
        }
    }
}

impl PartialEq for Comparable {
    fn eq(&self, other: &Self) -> bool {
        (self.equal)(&self.value, &other.value)
    }
}
