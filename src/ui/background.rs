//! Work that goes on from one page to the next.

use yew::prelude::*;

#[derive(Clone, PartialEq)]
struct Place(UseStateSetter<Html>);

#[derive(PartialEq, Properties)]
pub struct Props {
    pub children: Html,
}

#[component]
pub fn WithBackground(Props { children }: &Props) -> Html {
    let worker = use_state(Html::default);
    html! { <ContextProvider<Place> context={Place(worker.setter())}>{children.clone()}{(*worker).clone()}</ContextProvider<Place>> }
}

/// Gives the way to mount a component that draws nothing, and outlasts the page. Another takes its place, or gives it new properties.
#[hook]
pub fn use_background() -> Callback<Html> {
    let place = use_context::<Place>();
    Callback::from(move |worker| {
        if let Some(Place(place)) = &place {
            place.set(worker);
        }
    })
}
