//! The answer to a shout of Bingo.

use std::rc::Rc;

use asobiba_rules::bingo::{Face, Round, Standing};
use yew::prelude::*;

use super::model::{Action, Calling};
use super::text::TEXT;
use crate::games::bingo::fields::{Ask, pattern_name, read_number};
use crate::games::bingo::set::Set;
use crate::games::bingo::still_card::{Look, StillCards};
use crate::games::bingo::text::TEXT as SHARED;
use crate::i18n::{Language, fill};
use crate::saves::Handle;

pub fn ask(faces: &Rc<Vec<Face>>, calling: &Handle<Calling>, language: Language) -> Html {
    let (text, shared) = (&TEXT[language as usize], &SHARED[language as usize]);
    let (faces, calling) = (faces.clone(), calling.clone());
    let check = move |typed: String| {
        let Some(card) = read_number(&typed, faces.len() as u16) else {
            calling.send(Action::HideVerdict);
            return Err(("card", fill(shared.bad_card, &[&faces.len()])));
        };
        calling.send(Action::Check(card, faces[usize::from(card - 1)]));
        Ok(())
    };
    html! { <Ask label={shared.card_number} button={text.check} onanswer={check} /> }
}

/// For the status line to speak, and to show with the card.
pub fn verdict(
    set: &Set,
    round: &Round,
    card: u16,
    face: &Face,
    language: Language,
) -> (String, Html) {
    let (text, shared) = (&TEXT[language as usize], &SHARED[language as usize]);
    let (goal, turns) = (round.pattern.goal(face), round.turns());
    let (marks, won_on) = (face.marks(&turns), goal.won_on(face, &turns));
    let pattern = pattern_name(shared, round.pattern);
    let (headline, detail) = match won_on {
        Some(call) => {
            let ball = set.name(round.calls()[usize::from(call - 1)]);
            (text.yes, fill(text.won_on, &[&pattern, &call, &ball]))
        }
        None if goal.standing(marks) == Some(Standing::Reach) => {
            (text.no, fill(text.one_short, &[&pattern]))
        }
        None => (text.no, fill(text.far_off, &[&pattern])),
    };
    let (mut markup, winning) = (String::new(), goal.shapes_missing(marks, 0).1);
    StillCards::new(set, shared)
        .write(&mut markup, face, &Look::Checked { marks, winning })
        .ok();
    let headline = fill(headline, &[&card]);

    let shown = html! {
        <div class="verdict" data-testid="verdict" data-bingo={won_on.is_some().to_string()}>
            <p><b>{&headline}</b>{" "}{&detail}</p>
            {Html::from_html_unchecked(markup.into())}
        </div>
    };
    ([headline, detail].join(" "), shown)
}
