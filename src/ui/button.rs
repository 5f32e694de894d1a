use yew::prelude::*;

use super::{Icon, ReformSome, icon};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub label: AttrValue,
    pub onpress: Callback<()>,
    #[prop_or_default]
    pub icon: Option<Icon>,
    #[prop_or_default]
    pub primary: bool,
    /// Greyed, for a press that would do nothing. Unlike `disabled`, it keeps the focus.
    #[prop_or_default]
    pub idle: bool,
}

#[component]
pub fn Button(props: &Props) -> Html {
    let idle = props.idle;
    html! {
        <button
            class={classes!("button", props.primary.then_some("primary"), idle.then_some("idle"))}
            onclick={props.onpress.reform_some(move |_| (!idle).then_some(()))}
        >
            {props.icon.map(icon)}
            <span>{&props.label}</span>
        </button>
    }
}
