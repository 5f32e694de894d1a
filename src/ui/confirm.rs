use yew::prelude::*;

use super::text::TEXT;
use super::{Button, Drawing, Sheet};
use crate::i18n::use_text;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub label: AttrValue,
    pub question: AttrValue,
    /// The label of the button that agrees.
    pub agree: &'static str,
    #[prop_or_default]
    pub icon: Option<Drawing>,
    /// As on a [`Button`].
    #[prop_or_default]
    pub idle: bool,
    pub onconfirm: Callback<()>,
}

/// A button that asks first, for what can't be undone.
#[component]
pub fn Confirm(props: &Props) -> Html {
    let text = use_text(&TEXT);
    let open = use_state_eq(|| false);
    let (show, hide) = (open.setter(), open.setter());
    // Its question may be overtaken, as by a friend's move.
    use_effect_with(props.idle, move |_| hide.set(false));
    html! {
        <>
            <Button label={&props.label} icon={props.icon} idle={props.idle} opens_sheet=true onpress={move |()| show.set(true)} />
            <Sheet title={&props.question} class="question" is_menu=true {open}>
                <div class="controls">
                    <Button label={text.cancel} onpress={Callback::noop()} />
                    <Button label={props.agree} primary=true onpress={&props.onconfirm} />
                </div>
            </Sheet>
        </>
    }
}
