//! How many calls the first winner and the last prize are likely to need.

mod text;

use asobiba_play::bingo::typed::read_number;
use asobiba_play::bingo::{Design, Pack};
use asobiba_protocol::bingo::{CallsNeeded, Forecast as Request};
use yew::prelude::*;

use super::patterns::PatternChoice;
use crate::browser::text::normalise;
use crate::i18n::{fill, use_text};
use crate::state::{WorkStatus, use_query};
use crate::ui::{Alert, Figures, FiguresRow, TextField, WorkNotice};
use text::{TEXT, Text};

const USUAL_PRIZES: usize = 5;

#[derive(Clone, PartialEq, Properties)]
pub struct Props {
    pub pack: Pack,
    /// Without one, it offers a choice of its own.
    #[prop_or_default]
    pub pattern: Option<Design>,
    /// How many the host has listed.
    #[prop_or_default]
    pub prizes: usize,
    /// From 1. Each round has its own questions.
    #[prop_or(1)]
    pub round: usize,
}

#[component]
pub fn Forecast(
    Props {
        pack,
        pattern,
        prizes,
        round,
    }: &Props,
) -> Html {
    let text = use_text(&TEXT);
    let own_pattern = use_state(Design::default);
    let prizes = use_state(|| {
        if *prizes == 0 { USUAL_PRIZES } else { *prizes }
            .min(pack.cards.into())
            .to_string()
    });
    let goal = pattern.unwrap_or(*own_pattern).goal(&pack.first_face());
    let request = read_number(&prizes, pack.cards, normalise).map(|nth| Request {
        deck: pack.set.kind.deck(),
        key: pack.answer_key(*round),
        code: pack.set.code.clone(),
        cards: pack.cards,
        shapes: goal.shapes().to_vec(),
        needs_two: goal.shapes_needed() == 2,
        nth,
    });

    html! {
        <>
            if pattern.is_none() {
                <PatternChoice deck={pack.set.kind.deck()} face={pack.first_face()} chosen={*own_pattern} onchoose={move |chosen| own_pattern.set(chosen)} />
            }
            <TextField
                label={text.prizes}
                inputmode="numeric"
                value={(*prizes).clone()}
                onedit={move |typed| prizes.set(typed)}
            />
            if let Some(request) = request {
                <Answer {request} />
            } else {
                <Alert code="prizes" message={fill(text.bad_prizes, &[&pack.cards])} />
            }
        </>
    }
}

#[derive(PartialEq, Properties)]
struct AnswerProps {
    request: Request,
}

#[component]
fn Answer(AnswerProps { request }: &AnswerProps) -> Html {
    let (text, query) = (use_text(&TEXT), use_query(request.clone()));
    html! {
        if let Some(winners) = query.answer.as_ref().filter(|_| query.is_done) {
            <Figures
                name="forecast"
                caption={text.caption}
                columns={vec![text.winner, text.mean, text.median, text.range]}
                rows={winners.iter().map(|calls| row(calls, text)).collect::<Vec<_>>()}
            />
            <p class="note">{if request.is_exact() { text.exact } else { text.simulated }}</p>
        } else if query.work() == Some(WorkStatus::Failed) {
            <WorkNotice status={query.work()} onretry={query.retry()} />
        } else {
            <p class="note">{text.working}</p>
        }
    }
}

fn row(calls: &CallsNeeded, text: &Text) -> FiguresRow {
    FiguresRow {
        heading: fill(text.nth_winner, &[&calls.winner]),
        figures: vec![
            format!(
                "{}.{}",
                calls.mean_in_tenths / 10,
                calls.mean_in_tenths % 10
            ),
            calls.median.to_string(),
            format!("{}–{}", calls.soon, calls.late),
        ],
    }
}
