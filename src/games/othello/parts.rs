//! What Othello's screens share.

use yew::prelude::*;

use super::model::Action;
use super::table::Table;
use crate::saves::Handle;
use crate::ui::markup::div;
use crate::ui::{JobNotice, Stage};

/// A callback that sends the action, whatever it is called with.
pub fn sends<IN>(table: &Handle<Table>, action: Action) -> Callback<IN> {
    table.dispatcher().reform(move |_| action.clone())
}

pub fn notice(stage: Stage, retry: Callback<()>) -> Html {
    div("engine-notice", &[html! { <JobNotice {stage} {retry} /> }])
}
