use std::any::{Any, TypeId};
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;
use std::str::FromStr;

use yew::platform::spawn_local;
use yew::prelude::*;

use super::part::Missing;
use crate::browser::content;

thread_local! {
    /// By the type that each file is read as.
    static READ: RefCell<BTreeMap<TypeId, Rc<dyn Any>>> = RefCell::default();
}

/// What one of the site's data files holds, or what to draw in its place. It is fetched once a visit.
#[hook]
pub fn use_content<T: FromStr + 'static>(file: &'static str) -> Result<Rc<T>, Html> {
    let (has_failed, retries) = (use_state(|| false), use_state(|| 0u32));
    let read = READ.with_borrow(|read| read.get(&TypeId::of::<T>())?.clone().downcast::<T>().ok());

    let (is_wanted, set_failed) = (read.is_none(), has_failed.setter());
    use_effect_with(*retries, move |_| {
        if is_wanted {
            spawn_local(async move {
                let fetched = content::fetch(file)
                    .await
                    .and_then(|text| text.parse::<T>().ok());
                let kept = fetched.map(|data| {
                    READ.with_borrow_mut(|read| read.insert(TypeId::of::<T>(), Rc::new(data)))
                });
                set_failed.set(kept.is_none());
            });
        }
    });

    let onretry = has_failed.then(|| {
        let has_failed = has_failed.clone();
        Callback::from(move |()| {
            has_failed.set(false);
            retries.set(*retries + 1);
        })
    });
    read.ok_or_else(|| html! { <Missing {onretry} /> })
}
