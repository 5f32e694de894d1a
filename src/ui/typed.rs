use std::cell::RefCell;
use std::rc::Rc;

use yew::prelude::*;

/// What a box holds, which Enter may ask for before the last key is drawn.
#[derive(Clone)]
pub struct Typed(Rc<RefCell<String>>, UseForceUpdateHandle);

impl Typed {
    pub fn latest(&self) -> String {
        self.0.borrow().clone()
    }

    pub fn onedit(&self) -> Callback<String> {
        let Self(text, redraw) = self.clone();
        Callback::from(move |typed| {
            text.replace(typed);
            redraw.force_update();
        })
    }
}

#[hook]
pub fn use_typed() -> Typed {
    Typed(use_mut_ref(String::new), use_force_update())
}
