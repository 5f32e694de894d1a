use asobiba_play::bingo::SoloResult;
use yew::prelude::*;

use super::text::TEXT;
use crate::i18n::use_text;
use crate::state::use_history;
use crate::ui::Trend;

#[component]
pub fn Records() -> Html {
    let text = use_text(&TEXT);
    let results = use_history::<SoloResult>();
    let point = |result: &SoloResult| (result.calls as u64, result.calls.to_string());

    html! {
        if !results.all().is_empty() {
            <Trend caption={text.calls_to_bingo} points={results.all().iter().map(point).collect::<Vec<_>>()} />
        }
    }
}
