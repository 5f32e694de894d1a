//! Who is close, who has won, and in what order.

use std::rc::Rc;

use asobiba_rules::bingo::{Face, Pattern, Place, Round, Standing, Win, places};
use yew::prelude::*;

use super::text::{TEXT, Text};
use crate::games::bingo::fields::pattern_name;
use crate::games::bingo::text::TEXT as SHARED;
use crate::i18n::{Language, fill, use_text};
use crate::ui::markup::{figures, group, lines, note};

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
    let tally = |label: &str, id: &'static str, count: usize| {
        html! { <div><dt>{label}</dt><dd class="latest" data-testid={id}>{count}</dd></div> }
    };
    let tallies = vec![
        tally(text.at_reach, "at-reach", reach),
        tally(text.at_bingo, "at-bingo", bingo),
    ];
    html! { <dl class="tallies">{tallies}</dl> }
}

fn table(id: &'static str, caption: &str, wins: &[Win], text: &Text) -> Html {
    let mut rows = Vec::new();
    for Place { rank, call, cards } in places(wins) {
        let rank = fill(if cards.len() > 1 { text.tied } else { "{0}" }, &[&rank]);
        let cards: Vec<String> = cards.iter().map(u16::to_string).collect();
        rows.push((rank, vec![cards.join(", "), call.to_string()]));
    }
    figures(id, caption, &lines(text.columns), &rows)
}

/// The claims found true, for each pattern that has any.
pub fn claimed(round: &Round, language: Language) -> Html {
    let (text, shared) = (&TEXT[language as usize], &SHARED[language as usize]);
    let mut tables = Vec::new();
    for pattern in Pattern::ALL {
        let wins = round.winners(pattern);
        if !wins.is_empty() {
            let caption = fill(text.winners, &[&pattern_name(shared, pattern)]);
            tables.push(table("winners", &caption, &wins, text));
        }
    }
    group(tables)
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
