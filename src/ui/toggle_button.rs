use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub pressed: bool,
    pub ontoggle: Callback<()>,
    #[prop_or(classes!("button"))]
    pub class: Classes,
    /// The accessible name, where the content doesn't give it.
    #[prop_or_default]
    pub name: Option<AttrValue>,
    pub children: Html,
}

/// A button that stays down until it is pressed again.
#[component]
pub fn ToggleButton(props: &Props) -> Html {
    html! {
        <button
            class={props.class.clone()}
            aria-label={props.name.clone()}
            aria-pressed={props.pressed.to_string()}
            onclick={props.ontoggle.reform(|_| ())}
        >
            {props.children.clone()}
        </button>
    }
}
