//! Who is close, who has won, and in what order.

use std::rc::Rc;

use asobiba_rules::bingo::{Face, Pattern, Round, Standing, Win, places};
use yew::prelude::*;

use super::text::{TEXT, Text};
use crate::games::bingo::fields::{note, pattern_name};
use crate::games::bingo::text::TEXT as SHARED;
use crate::i18n::{Language, fill, use_text};

pub fn tallies(faces: &[Face], round: &Round, text: &Text) -> Html {
    let (goal, turns) = (round.pattern.goal(&faces[0]), round.turns());
    let (mut reach, mut bingo) = (0usize, 0usize);
    for face in faces {
        match goal.standing(face.marks(&turns)) {
            Some(Standing::Reach) => reach += 1,
            Some(Standing::Bingo) => bingo += 1,
            None => {}
        }
    }
    html! {
        <dl class="tallies">
            for (label, id, count) in [(text.at_reach, "at-reach", reach), (text.at_bingo, "at-bingo", bingo)] {
                <div><dt>{label}</dt><dd class="latest" data-testid={id}>{count}</dd></div>
            }
        </dl>
    }
}

fn table(id: &'static str, caption: &str, wins: &[Win], text: &Text) -> Html {
    let row = |place: asobiba_rules::bingo::Place| {
        let rank = fill(
            if place.cards.len() > 1 {
                text.tied
            } else {
                "{0}"
            },
            &[&place.rank],
        );
        let cards: Vec<String> = place.cards.iter().map(u16::to_string).collect();
        html! { <tr><th scope="row">{rank}</th><td>{cards.join(", ")}</td><td>{place.call}</td></tr> }
    };
    html! {
        <table class="figures winners" data-testid={id}>
            <caption>{caption}</caption>
            <thead><tr>for column in text.columns.split('\n') { <th scope="col">{column}</th> }</tr></thead>
            <tbody>{for places(wins).into_iter().map(row)}</tbody>
        </table>
    }
}

/// The claims found true, for each pattern that has any.
pub fn claimed(round: &Round, language: Language) -> Html {
    let (text, shared) = (&TEXT[language as usize], &SHARED[language as usize]);
    let list = |pattern| {
        let (caption, wins) = (
            fill(text.winners, &[&pattern_name(shared, pattern)]),
            round.winners(pattern),
        );
        html! { if !wins.is_empty() { {table("winners", &caption, &wins, text)} } }
    };
    html! { {for Pattern::ALL.into_iter().map(list)} }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub faces: Rc<Vec<Face>>,
    pub round: Round,
}

/// Claimed or not. A component, so that it is worked out only while it is shown.
#[component]
pub fn EveryWinner(Props { faces, round }: &Props) -> Html {
    let (text, shared) = (use_text(&TEXT), use_text(&SHARED));
    let (goal, turns) = (round.pattern.goal(&faces[0]), round.turns());
    let win = |(face, card)| {
        Some(Win {
            card,
            call: goal.won_on(face, &turns)?,
        })
    };
    let wins: Vec<Win> = faces.iter().zip(1..).filter_map(win).collect();
    if wins.is_empty() {
        return note(text.nobody);
    }
    table(
        "every-winner",
        pattern_name(shared, round.pattern),
        &wins,
        text,
    )
}
