use yew::prelude::*;

use super::text::TEXT;
use super::{Button, Icon};
use crate::i18n::use_text;

#[derive(Clone, Copy)]
pub enum Step {
    Undo,
    Redo,
    Reset,
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub can_undo: bool,
    pub can_redo: bool,
    pub onstep: Callback<Step>,
    /// More buttons for the same row.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn HistoryButtons(props: &Props) -> Html {
    let text = use_text(&TEXT);
    let take = |step| props.onstep.reform(move |()| step);

    html! {
        <div class="controls history">
            <Button label={text.undo} icon={Icon::UNDO} idle={!props.can_undo} onpress={take(Step::Undo)} />
            <Button label={text.redo} icon={Icon::REDO} idle={!props.can_redo} onpress={take(Step::Redo)} />
            {props.children.clone()}
            <Button label={text.reset} onpress={take(Step::Reset)} />
        </div>
    }
}
