use asobiba_rules::hit_and_blow::Rules;
use serde::{Deserialize, Serialize};
use yew::prelude::*;

use super::stopwatch::duration;
use super::text::Text;
use crate::games::hit_and_blow::model::Table;
use crate::i18n::fill;
use crate::saves::{Stored, add_record};
use crate::ui::markup::figures;

pub const LENGTHS: [usize; 2] = [3, 5];

#[derive(Serialize, Deserialize)]
pub struct Record {
    rules: Rules,
    games: usize,
    milliseconds: u64,
    misses: usize,
}

impl Stored for Record {
    const KIND: &'static str = "time-attack-record";
}

/// Only a run finished without hints counts, and only the first on its secrets, which a link can bring back.
pub fn keep_record(run: &Table, records: &[(String, Record)]) {
    let secrets = run.session.setup();
    let id = secrets.to_link_code();
    if run.is_solved() && !run.hinted && records.iter().all(|(kept, _)| *kept != id) {
        let record = Record {
            rules: secrets.rules(),
            games: secrets.codes().len(),
            milliseconds: run.elapsed(run.moved_at),
            misses: run.session.state().misses(),
        };
        add_record(&id, &record);
    }
}

/// For secrets as long as those of `current`.
pub fn best_records(records: &[(String, Record)], current: Rules, text: &Text) -> Html {
    let row = |games: usize, zero: bool| {
        let rules = Rules { zero, ..current };
        let runs = || {
            records
                .iter()
                .map(|(_, run)| run)
                .filter(|run| (run.rules, run.games) == (rules, games))
        };
        let fastest = runs().map(|run| run.milliseconds).min().map(duration);
        let fewest = runs()
            .map(|run| run.misses)
            .min()
            .map(|misses| misses.to_string());
        let best = [fastest, fewest].map(|best| best.unwrap_or_else(|| "–".into()));
        (
            fill(text.setting_name, &[&games, &rules.lowest_digit()]),
            best.to_vec(),
        )
    };
    let rows = LENGTHS.map(|games| [row(games, false), row(games, true)]);
    let columns = [text.setting, text.fastest, text.fewest_misses];
    figures(
        "records",
        &fill(text.records, &[&current.length()]),
        &columns,
        rows.as_flattened(),
    )
}
