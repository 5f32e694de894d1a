use asobiba_rules::hit_and_blow::Rules;
use serde::{Deserialize, Serialize};
use yew::prelude::*;

use super::model::Run;
use super::stopwatch::duration;
use super::text::TEXT;
use crate::i18n::{fill, use_text};
use crate::saves::{Stored, add_record, use_records};

pub const LENGTHS: [usize; 2] = [3, 5];

#[derive(Serialize, Deserialize)]
struct Record {
    rules: Rules,
    games: usize,
    milliseconds: u64,
    misses: usize,
}

impl Stored for Record {
    const KIND: &'static str = "time-attack-record";
}

/// Does nothing until the run is over.
pub fn keep_record(run: &Run) {
    if let Some(end) = run.finished_at {
        let secrets = run.session.setup();
        let record = Record {
            rules: secrets.rules(),
            games: secrets.codes().len(),
            milliseconds: run.elapsed(end),
            misses: run.session.state().misses(),
        };
        add_record(&end.to_string(), &record);
    }
}

#[component]
pub fn BestRecords() -> Html {
    let text = use_text(&TEXT);
    let records = use_records::<Record>();
    let row = |games: usize, zero: bool| {
        let rules = Rules {
            zero,
            ..Rules::BASE
        };
        let runs = || {
            records
                .iter()
                .map(|(_, run)| run)
                .filter(|run| (run.rules, run.games) == (rules, games))
        };
        html! {
            <tr>
                <th scope="row">{fill(text.setting_name, &[&games, &rules.lowest_digit()])}</th>
                <td>{runs().map(|run| run.milliseconds).min().map_or("–".into(), duration)}</td>
                <td>{runs().map(|run| run.misses).min().map_or("–".into(), |misses| misses.to_string())}</td>
            </tr>
        }
    };

    html! {
        <table class="figures">
            <caption>{text.records}</caption>
            <thead>
                <tr>for heading in [text.setting, text.fastest, text.fewest_misses] { <th scope="col">{heading}</th> }</tr>
            </thead>
            <tbody>for games in LENGTHS { {row(games, false)}{row(games, true)} }</tbody>
        </table>
    }
}
