use asobiba_play::hit_and_blow::{
    Bests, RUN_LENGTHS, RuleChange, RunRecord, duration_text, every_rule_set,
};
use asobiba_rules::hit_and_blow::Rules;
use yew::prelude::*;

use super::text::TEXT;
use crate::i18n::{fill, use_text};
use crate::state::use_history;
use crate::ui::{Disclosure, Figures, FiguresRow, Trend};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub rules: Rules,
}

/// The records for secrets of the length in play and, one step behind, for the other length.
#[component]
pub fn BestRecords(&Props { rules }: &Props) -> Html {
    let text = use_text(&TEXT);
    let other = RuleChange::FourDigits(!rules.four_digits).applied_to(rules);
    if use_history::<RunRecord>().all().is_empty() {
        return Html::default();
    }
    html! {
        <>
            <RecordsOfLength {rules} />
            <Disclosure label={fill(text.other_records, &[&other.length()])}>
                <RecordsOfLength rules={other} />
            </Disclosure>
        </>
    }
}

#[component]
fn RecordsOfLength(props: &Props) -> Html {
    let text = use_text(&TEXT);
    let records = use_history::<RunRecord>();
    let row = |games: usize, zero: bool| {
        let rules = Rules {
            zero,
            ..props.rules
        };
        let figures = match Bests::of(rules, games, records.all()) {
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

/// A chart of the times at each setting that has been played.
#[component]
pub fn RunTrends() -> Html {
    let text = use_text(&TEXT);
    let records = use_history::<RunRecord>();
    let chart = |rules: Rules, games: usize| {
        let runs = RunRecord::under(rules, games, records.all()).into_iter();
        let points = runs.map(|run| (run.milliseconds, duration_text(run.milliseconds)));
        let caption = fill(
            text.trend,
            &[&games, &rules.length(), &rules.lowest_digit()],
        );
        html! { <Trend {caption} points={points.collect::<Vec<_>>()} /> }
    };

    html! {
        <>
            for rules in every_rule_set() { {for RUN_LENGTHS.map(|games| chart(rules, games))} }
        </>
    }
}
