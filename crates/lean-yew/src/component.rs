//! One Yew component that runs any function component.

use std::marker::PhantomData;

use yew::functional::{FunctionProvider, Hook, HookContext};
use yew::prelude::*;
use yew::virtual_dom::{Key, VList};

use crate::{Comparable, Value, typed};

type View = fn(&mut HookContext, &Value) -> HtmlResult;

/// What `html!` calls for each component in it.
pub struct VChild<C>(PhantomData<C>);

impl<C: FunctionProvider<Properties: 'static>> VChild<C> {
    #[expect(clippy::new_ret_no_self, reason = "`html!` fixes the name")]
    pub fn new(props: C::Properties, key: Option<Key>) -> Html {
        mount(
            |context, props| C::run(context, typed(props)),
            Comparable::new(props),
            key,
        )
    }
}

/// `html!` falls back on this for other components, such as `ContextProvider`, which stay Yew's own.
pub trait OtherComponent<C: BaseComponent> {
    #[expect(clippy::new_ret_no_self, reason = "`html!` fixes the name")]
    fn new(props: C::Properties, key: Option<Key>) -> Html {
        yew::virtual_dom::VChild::<C>::new(props, key).into()
    }
}

impl<C: BaseComponent> OtherComponent<C> for VChild<C> {}

/// The inner key holds the view's address, so that another component in the same place starts afresh.
fn mount(view: View, props: Comparable, key: Option<Key>) -> Html {
    let identity = format!("{} {}", view as usize, key.as_deref().unwrap_or_default());
    let component =
        yew::virtual_dom::VChild::<Shared>::new(Props { view, props }, Some(identity.into()));
    VList::with_children(vec![component.into()], key).into()
}

#[derive(Properties)]
struct Props {
    view: View,
    props: Comparable,
}

impl PartialEq for Props {
    fn eq(&self, other: &Self) -> bool {
        self.props == other.props
    }
}

impl Hook for &Props {
    type Output = HtmlResult;

    fn run(self, context: &mut HookContext) -> HtmlResult {
        (self.view)(context, &self.props.value)
    }
}

fn use_view(props: &Props) -> impl Hook<Output = HtmlResult> {
    props
}

#[component]
fn Shared(props: &Props) -> HtmlResult {
    use_view(props)
}
