use asobiba_play::othello::{Action, Desk, Review};
use yew::prelude::*;

use super::bar::ReviewBar;
use super::costliest::Costliest;
use super::graph::Graph;
use super::seeking;
use super::text::TEXT;
use crate::i18n::use_text;
use crate::state::Handle;
use crate::ui::{Button, WorkNotice};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub desk: Handle<Desk>,
    pub review: Review,
    pub cursor: usize,
}

#[component]
pub fn Overview(
    &Props {
        ref desk,
        ref review,
        cursor,
    }: &Props,
) -> Html {
    let (text, onseek) = (use_text(&TEXT), seeking(desk));

    html! {
        <>
            if desk.warning().is_none() {
                <ReviewBar
                    review={review.clone()}
                    {cursor}
                    question={desk.question()}
                    hint={desk.hint()}
                    onseek={&onseek}
                    ontry={desk.on(Action::TryAgain)}
                />
            }
            <Costliest review={review.clone()} onseek={&onseek} />
            <Graph review={review.clone()} {cursor} {onseek} />
            <div class="engine-notice"><WorkNotice status={review.status} onretry={desk.on(|()| Action::Retry)} /></div>
            if !review.is_complete() {
                <div class="review-progress">
                    <progress aria-label={text.reviewing} max={review.progress.1.to_string()} value={review.progress.0.to_string()} />
                    <Button label={text.cancel} onpress={desk.on(|()| Action::ToggleReview)} />
                </div>
            }
        </>
    }
}
