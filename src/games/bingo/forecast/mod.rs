//! How many calls the first winner and the last prize are likely to need.

mod text;

use asobiba_protocol::bingo::Forecast as Request;
use asobiba_rules::bingo::Pattern;
use yew::prelude::*;

use super::fields::{field, note, pattern_select, read_number};
use super::set::SetProps;
use crate::i18n::{Language, fill, use_text};
use crate::ui::{Disclosure, JobNotice, Stage, alert, use_job};
use text::TEXT;

#[derive(PartialEq, Properties)]
struct Props {
    room: SetProps,
    pattern: Option<Pattern>,
}

/// With no pattern, it offers a choice of its own.
pub fn forecast(room: SetProps, pattern: Option<Pattern>, language: Language) -> Html {
    html! { <Disclosure label={TEXT[language as usize].forecast}><Forecast {room} {pattern} /></Disclosure> }
}

#[component]
fn Forecast(props: &Props) -> Html {
    let (text, shared) = (use_text(&TEXT), use_text(&super::text::TEXT));
    let SetProps { set, cards } = &props.room;
    let chosen = use_state(Pattern::default);
    let typed = use_state(|| None::<String>);
    let prizes = (*typed)
        .clone()
        .unwrap_or_else(|| (*cards).min(5).to_string());
    let nth = read_number(&prizes, *cards);
    let job = use_job(nth.map(|nth| Request {
        code: set.code.clone(),
        cards: *cards,
        side: set.deck().side(),
        entries: set.words.as_ref().map_or(0, |words| words.deck().balls()),
        pattern: props.pattern.unwrap_or(*chosen),
        nth,
    }));

    let mut rows = Vec::new();
    for (figures, winner) in job
        .answer
        .iter()
        .flat_map(|outlook| outlook.iter())
        .zip([Some(1), nth.filter(|&nth| nth > 1)])
    {
        if let (&[soon, median, late, tenths], Some(winner)) = (&figures[..], winner) {
            let figures = [
                format!("{}.{}", tenths / 10, tenths % 10),
                median.to_string(),
                format!("{soon}–{late}"),
            ];
            rows.push(html! {
                <tr><th scope="row">{fill(text.winner, &[&winner])}</th> for figure in figures { <td>{figure}</td> }</tr>
            });
        }
    }

    html! {
        <>
            if props.pattern.is_none() {
                {pattern_select(shared, *chosen, Callback::from(move |pattern| chosen.set(pattern)))}
            }
            {field(text.prizes, "numeric", &prizes, Callback::from(move |prizes| typed.set(Some(prizes))))}
            if nth.is_none() {
                {alert("prizes", &fill(text.bad_prizes, &[cards]))}
            }
            if job.stage == Stage::Done {
                <table class="figures" data-testid="forecast">
                    <caption>{text.caption}</caption>
                    <thead><tr>for column in text.columns.split('\n') { <th scope="col">{column}</th> }</tr></thead>
                    <tbody>{rows}</tbody>
                </table>
                {note(if *cards == 1 { text.exact } else { text.simulated })}
            } else if job.stage == Stage::Working {
                {note(text.working)}
            }
            <JobNotice stage={job.stage} retry={job.retry} />
        </>
    }
}
