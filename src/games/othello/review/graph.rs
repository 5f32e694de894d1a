use asobiba_play::othello::review::{Action, Stretch, stretches};
use asobiba_play::text::joined;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::ReviewProps;
use super::text::{TEXT, Text};
use crate::games::othello::text::{TEXT as GAME_TEXT, Text as GameText, signed};
use crate::i18n::{fill, use_text};
use crate::ui::{Figures, FiguresRow, ReformSome};

/// A close game isn't stretched to look like a wild one.
const SMALLEST_SCALE: u8 = 16;

/// What a glance at the graph tells: who led when, and by how much at most.
fn course(leads: &[i8], text: &Text, game_text: &GameText) -> String {
    let stretch = |Stretch {
                       leader,
                       moves,
                       widest,
                   }| match leader {
        Some(side) => fill(
            text.leads,
            &[moves.start(), moves.end(), &game_text.side(side), &widest],
        ),
        None => fill(text.level, &[moves.start(), moves.end()]),
    };
    joined(stretches(leads).into_iter().map(stretch), " ")
}

#[component]
pub(super) fn GraphTable(ReviewProps { review }: &ReviewProps) -> Html {
    let (text, game_text, reviewer) = (use_text(&TEXT), use_text(&GAME_TEXT), &review.reviewer);
    let (leads, mistakes) = (reviewer.leads(), reviewer.mistakes(None));
    let row = |(index, &lead): (usize, &i8)| {
        let mover = game_text.side(reviewer.line.states[index].turn());
        let mistake = reviewer
            .judgement(index)
            .filter(|_| reviewer.is_complete() && mistakes.contains(&index));
        FiguresRow {
            heading: format!("{}. {} ({mover})", index + 1, reviewer.line.moves[index]),
            figures: vec![
                signed(lead),
                mistake
                    .map(|judged| format!("−{}", judged.loss()))
                    .unwrap_or_default(),
            ],
        }
    };
    html! {
        <>
            <p>{course(&leads, text, game_text)}</p>
            <Figures name="leads" columns={vec![text.the_move, text.blacks_lead, text.mistakes]} rows={Vec::from_iter(leads.iter().enumerate().map(row))} />
        </>
    }
}

/// Black's lead after each move, under an unseen slider that takes clicks, drags and keys.
#[component]
pub(super) fn Graph(ReviewProps { review }: &ReviewProps) -> Html {
    let (text, cursor, onseek) = (use_text(&TEXT), review.cursor(), review.on(Action::Seek));
    let (leads, game_text) = (&review.reviewer.leads(), use_text(&GAME_TEXT));
    let start = review.reviewer.starting_lead();
    let scale = leads
        .iter()
        .chain([&start])
        .map(|lead| lead.unsigned_abs())
        .fold(SMALLEST_SCALE, u8::max);
    let moves = review.reviewer.line.moves.len();
    // The picture is flipped by its style, so that Black's lead points up.
    let edge = i32::from(scale) + 2;
    let curve: String = (1..)
        .zip(leads)
        .map(|(number, lead)| format!("L{number} {lead}"))
        .collect();
    let upright = |at: usize| format!("M{at} -{edge}V{edge}");
    let lead = leads
        .get(cursor.wrapping_sub(1))
        .map_or("–".into(), |&lead| signed(lead));
    let oninput = onseek.reform_some(|event: InputEvent| {
        event
            .target_unchecked_into::<HtmlInputElement>()
            .value()
            .parse()
            .ok()
    });

    html! {
        <div class="graph">
            <svg viewBox={format!("0 -{edge} {moves} {}", 2 * edge)} preserveAspectRatio="none" aria-hidden="true">
                <path class="white" d={format!("M0 {start}{curve}V{edge}H0z")} />
                <path class="black" d={format!("M0 {start}{curve}V-{edge}H0z")} />
                <path class="level" d={format!("M0 0H{moves}")} />
                if let Some(index) = review.mistakes().first().filter(|_| review.reviewer.is_complete()) { <path class="decider" d={upright(index + 1)} /> }
                <path class="cursor" d={upright(cursor)} />
            </svg>
            <span aria-hidden="true">{"±"}{scale}</span>
            <input
                type="range"
                max={moves.to_string()}
                value={cursor.to_string()}
                aria-label={text.graph}
                aria-description={course(leads, text, game_text)}
                aria-valuetext={fill(text.graph_point, &[&cursor, &lead])}
                {oninput}
            />
        </div>
    }
}
