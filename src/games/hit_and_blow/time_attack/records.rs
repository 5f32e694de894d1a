use asobiba_play::hit_and_blow::{Bests, RUN_LENGTHS, RunRecord, duration_text};
use asobiba_rules::hit_and_blow::Rules;
use yew::prelude::*;

use super::text::TEXT;
use crate::i18n::{fill, use_text};
use crate::state::use_records;
use crate::ui::{Figures, FiguresRow};

#[derive(PartialEq, Properties)]
pub struct Props {
    /// The records shown are for secrets of this length, with and without 0.
    pub rules: Rules,
}

#[component]
pub fn BestRecords(props: &Props) -> Html {
    let text = use_text(&TEXT);
    let records = use_records::<RunRecord>();
    let row = |games: usize, zero: bool| {
        let rules = Rules {
            zero,
            ..props.rules
        };
        let figures = match Bests::of(rules, games, records.iter().map(|(_, run)| &run.data)) {
            Some(bests) => vec![duration_text(bests.milliseconds), bests.misses.to_string()],
            None => vec!["–".into(); 2],
        };
        FiguresRow {
            heading: fill(text.setting_name, &[&games, &rules.lowest_digit()]),
            figures,
        }
    };
    let rows = RUN_LENGTHS
        .map(|games| [row(games, false), row(games, true)])
        .concat();

    html! {
        <Figures
            name="records"
            caption={fill(text.records, &[&props.rules.length()])}
            columns={vec![text.setting, text.fastest, text.fewest_misses]}
            {rows}
        />
    }
}
