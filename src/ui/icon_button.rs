use yew::prelude::*;

use super::button::is_press;
use super::text::TEXT;
use super::{Drawing, Icon, ReformSome};
use crate::i18n::use_text;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub label: AttrValue,
    pub drawing: Drawing,
    /// This and the next are as on a [`Button`](super::Button).
    #[prop_or_default]
    pub idle: bool,
    #[prop_or_default]
    pub once: bool,
    pub onpress: Callback<()>,
}

#[component]
pub fn IconButton(props: &Props) -> Html {
    let Props {
        ref label,
        drawing,
        idle,
        once,
        ..
    } = *props;
    let text = use_text(&TEXT);
    let onclick = props
        .onpress
        .reform_some(move |click: MouseEvent| is_press(&click, idle, once).then_some(()));

    html! {
        <button class={classes!("icon-button", idle.then_some("idle"))} aria-label={label} aria-description={idle.then_some(text.unavailable)} title={label} {onclick}>
            <Icon {drawing} />
        </button>
    }
}
