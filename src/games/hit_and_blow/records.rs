use asobiba_play::hit_and_blow::duel::DuelResult;
use asobiba_play::hit_and_blow::{Day, RunRecord, Solve, every_rule_set};
use asobiba_play::saves::Store;
use asobiba_rules::hit_and_blow::Rules;
use yew::prelude::*;

use super::daily::DailyStatistics;
use super::duel::DuelRecords;
use super::text::TEXT;
use super::time_attack::RunTrends;
use crate::i18n::{fill, use_text};
use crate::state::{read_store, use_history};
use crate::ui::Trend;

#[component]
pub fn Records() -> Html {
    let text = use_text(&TEXT);
    let solves = use_history::<Solve>();
    let chart = |rules: Rules| {
        let guesses = Solve::guesses_under(rules, solves.all());
        let points = guesses
            .iter()
            .map(|&count| (count as u64, count.to_string()));
        html! {
            if !guesses.is_empty() {
                <Trend caption={fill(text.guesses_needed, &[&rules.length(), &rules.lowest_digit()])} points={points.collect::<Vec<_>>()} />
                <p class="note">{text.average_of(&guesses)}</p>
            }
        }
    };

    html! {
        <>
            if read_store(Store::has_any::<Day>) { <h3>{text.daily}</h3><DailyStatistics /> }
            if every_rule_set().into_iter().any(|rules| !Solve::guesses_under(rules, solves.all()).is_empty()) { <h3>{text.classic}</h3>{for every_rule_set().map(chart)} }
            if read_store(Store::has_any::<RunRecord>) { <h3>{text.time_attack}</h3><RunTrends /> }
            if read_store(Store::has_any::<DuelResult>) { <h3>{text.duel}</h3><DuelRecords /> }
        </>
    }
}
