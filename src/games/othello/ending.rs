use asobiba_play::othello::Counting;
use yew::prelude::*;

use super::text::TEXT;
use crate::i18n::{fill, use_text};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub counting: Option<Counting>,
}

/// What a finished game against the computer means for the results by level.
#[component]
pub fn Ending(props: &Props) -> Html {
    let text = use_text(&TEXT);
    let meaning = props.counting.map(|counting| match counting {
        Counting::Counts { level, .. } => fill(text.counts, &[&level]),
        Counting::NotFirstFinish => text.not_first_finish.into(),
        Counting::Irregular => text.irregular.into(),
    });

    html! { <p class="note counting" aria-live="polite">{meaning}</p> }
}
