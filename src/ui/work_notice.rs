use yew::prelude::*;

use super::text::TEXT;
use super::{Alert, Button};
use crate::i18n::use_text;
use crate::state::WorkStatus;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub status: Option<WorkStatus>,
    pub onretry: Callback<()>,
}

#[derive(PartialEq, Properties)]
pub struct LoadingProps {
    pub label: &'static str,
    pub percent: u8,
}

#[component]
pub fn Loading(LoadingProps { label, percent }: &LoadingProps) -> Html {
    html! { <progress class="loading" aria-label={*label} max="100" value={percent.to_string()} /> }
}

/// A progress bar while a worker loads, and an offer to retry if it fails.
#[component]
pub fn WorkNotice(props: &Props) -> Html {
    let text = use_text(&TEXT);
    match props.status {
        Some(WorkStatus::Loading(percent)) => html! {
            <Loading label={text.loading} {percent} />
        },
        Some(WorkStatus::Failed) => html! {
            <div class="stack">
                <Alert code="engine" message={text.job_failed} />
                <Button label={text.retry} onpress={&props.onretry} />
            </div>
        },
        Some(WorkStatus::Working) | None => Html::default(),
    }
}
