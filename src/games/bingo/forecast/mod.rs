//! How many calls the first winner and the last prize are likely to need.

mod text;

use asobiba_protocol::bingo::Forecast as Request;
use asobiba_rules::bingo::Pattern;
use yew::prelude::*;

use super::fields::{field, pattern_select, read_number};
use super::set::SetProps;
use crate::i18n::{Language, fill, use_text};
use crate::ui::markup::{disclosure, figures, group, lines, note, when};
use crate::ui::{JobNotice, Stage, alert, use_job};
use text::TEXT;

#[derive(PartialEq, Properties)]
struct Props {
    room: SetProps,
    pattern: Option<Pattern>,
}

/// With no pattern, it offers a choice of its own.
pub fn forecast(room: SetProps, pattern: Option<Pattern>, language: Language) -> Html {
    disclosure(
        TEXT[language as usize].forecast,
        html! { <Forecast {room} {pattern} /> },
    )
}

#[component]
fn Forecast(props: &Props) -> Html {
    let (text, shared) = (use_text(&TEXT), use_text(&super::text::TEXT));
    let SetProps { set, cards } = &props.room;
    let asked = use_state(|| (Pattern::Line, (*cards).min(5).to_string()));
    let (chosen, prizes) = (*asked).clone();
    let nth = read_number(&prizes, *cards);
    let job = use_job(nth.map(|nth| Request {
        code: set.code.clone(),
        cards: *cards,
        side: set.deck().side(),
        entries: set.words.as_ref().map_or(0, |words| words.deck().balls()),
        pattern: props.pattern.unwrap_or(chosen),
        nth,
    }));

    let outlook = job.answer.as_deref().map_or(&[][..], Vec::as_slice);
    let mut rows = Vec::new();
    for (figures, winner) in outlook.iter().zip([Some(1), nth.filter(|&nth| nth > 1)]) {
        if let (&[soon, median, late, tenths], Some(winner)) = (&figures[..], winner) {
            let mean = format!("{}.{}", tenths / 10, tenths % 10);
            rows.push((
                fill(text.winner, &[&winner]),
                vec![mean, median.to_string(), format!("{soon}–{late}")],
            ));
        }
    }
    let result = match job.stage {
        Stage::Done => {
            let method = note(if *cards == 1 {
                text.exact
            } else {
                text.simulated
            });
            group(vec![
                figures("forecast", text.caption, &lines(text.columns), &rows),
                method,
            ])
        }
        Stage::Working => note(text.working),
        Stage::Idle => alert("prizes", &fill(text.bad_prizes, &[cards])),
        stage => html! { <JobNotice {stage} retry={job.retry} /> },
    };
    let (ask, typed) = (
        Callback::from(move |question| asked.set(question)),
        prizes.clone(),
    );
    let choose = pattern_select(
        shared,
        chosen,
        ask.reform(move |pattern| (pattern, typed.clone())),
    );

    group(vec![
        when(props.pattern.is_none(), choose),
        field(
            text.prizes,
            "numeric",
            &prizes,
            ask.reform(move |prizes| (chosen, prizes)),
        ),
        result,
    ])
}
