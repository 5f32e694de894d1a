use asobiba_play::Star;
use asobiba_play::othello::play::LevelResult;
use asobiba_protocol::othello::TOP_LEVEL;
use yew::prelude::*;

use super::stickers::stickers;
use super::text::TEXT;
use crate::i18n::{fill, use_text};
use crate::state::use_history;
use crate::ui::{Results, Stickers, use_animals};
use crate::versus::VERSUS_TEXT;

/// The levels that are beaten, and the results against each that was played.
#[component]
pub fn Records() -> Html {
    let (text, animals) = (use_text(&TEXT), use_animals());
    let versus_text = use_text(&VERSUS_TEXT);
    let results = use_history::<LevelResult>();
    if results.all().is_empty() {
        return Html::default();
    }
    let tallies: Vec<_> = (1..=TOP_LEVEL)
        .map(|level| (level, LevelResult::tally(level, results.all())))
        .collect();
    let beaten = tallies.iter().filter(|(_, tally)| tally.wins > 0).count();
    let clean = (1..=TOP_LEVEL)
        .filter(|&level| LevelResult::star(level, results.all()) == Some(Star::Clean));
    let with_help = beaten - clean.count();
    let rows = tallies.iter().map(|&(level, tally)| {
        (
            html! { {format!("{level} {}", animals.at(level).name)} },
            tally,
        )
    });

    html! {
        <>
            <p><b>{fill(text.levels_beaten, &[&beaten, &TOP_LEVEL])}</b></p>
            if with_help > 0 { <p class="note">{fill(text.levels_with_help, &[&with_help])}</p> }
            <Stickers all={stickers(results.all(), animals)} />
            <Results against={versus_text.level} rows={rows.collect::<Vec<_>>()} />
            <p class="note">{text.results_note}</p>
        </>
    }
}
