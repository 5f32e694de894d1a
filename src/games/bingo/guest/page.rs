use std::rc::Rc;

use asobiba_rules::bingo::Turns;
use yew::prelude::*;

use super::model::{Action, Marks};
use super::text::TEXT;
use crate::games::bingo::fields::pattern_select;
use crate::games::bingo::live_card::LiveCard;
use crate::games::bingo::set::Set;
use crate::i18n::{fill, use_text};
use crate::saves::use_saved;
use crate::ui::GamePage;
use crate::ui::markup::{confirm, div};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub set: Rc<Set>,
    pub card: u16,
}

#[component]
pub fn GuestPage(Props { set, card }: &Props) -> Html {
    let (text, shared) = (use_text(&TEXT), use_text(&crate::games::bingo::text::TEXT));
    let face = use_memo((), |()| set.cards(*card)[usize::from(card - 1)]);
    let marks = use_saved(&format!("{}-{card}", set.id()), Marks::default);
    let send = marks.dispatcher();
    let live = LiveCard {
        face: &face,
        words: set.words.as_ref(),
        marks: marks.cells | face.marks(&Turns::new(&[])),
        pattern: marks.pattern,
    };
    let title = [
        fill(shared.card_n, &[card]),
        fill(shared.set_n, &[&set.code]),
    ]
    .join(" · ");
    let clear = confirm(
        [text.clear, text.clear_question, text.clear_agree],
        send.reform(|()| Action::Clear),
    );

    html! {
        <GamePage name="bingo" {title} rules={text.rules} stage={live.draw(shared, send.reform(Action::Toggle))}>
            {pattern_select(shared, marks.pattern, send.reform(Action::Choose))}
            {div("controls", &[clear])}
        </GamePage>
    }
}
