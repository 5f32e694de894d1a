use yew::prelude::*;

use super::text::TEXT;
use super::{Button, Drawing};
use crate::i18n::use_text;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub can_undo: bool,
    pub can_redo: bool,
    pub onundo: Callback<()>,
    pub onredo: Callback<()>,
    pub onreset: Callback<()>,
    /// More buttons for the same row.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn HistoryButtons(props: &Props) -> Html {
    let text = use_text(&TEXT);

    html! {
        <div class="controls history">
            <Button label={text.undo} icon={Drawing::UNDO} idle={!props.can_undo} onpress={&props.onundo} />
            <Button label={text.redo} icon={Drawing::REDO} idle={!props.can_redo} onpress={&props.onredo} />
            {props.children.clone()}
            <Button label={text.reset} onpress={&props.onreset} />
        </div>
    }
}
