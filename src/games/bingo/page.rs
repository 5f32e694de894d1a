use asobiba_rules::bingo::{Card, Pattern, Square};
use yew::prelude::*;

use super::live_card::LiveCard;
use super::model::{Action, Hand};
use super::modes::{CARD, modes};
use super::text::TEXT;
use crate::browser::entropy::Entropy;
use crate::i18n::use_text;
use crate::saves::use_saved;
use crate::ui::markup::{button, div};
use crate::ui::{GamePage, ReformSome};

#[component]
pub fn CardPage() -> Html {
    let text = use_text(&TEXT);
    let hand = use_saved("", || Hand::new(Card::deal(&mut Entropy)));
    let card = LiveCard {
        face: &hand.session.setup().into(),
        words: None,
        marks: hand.session.state().marks(),
        pattern: Pattern::Line,
    };
    let toggle = hand
        .dispatcher()
        .reform_some(|index| Square::from_index(index).map(Action::Toggle));
    let deal = hand
        .dispatcher()
        .reform(|()| Action::Deal(Card::deal(&mut Entropy)));

    let (modes, stage) = (modes(CARD, text), card.draw(text, toggle));

    html! {
        <GamePage name="bingo" title={text.title} {modes} rules={text.rules} {stage}>
            {div("controls", &[button(text.new_card, deal)])}
        </GamePage>
    }
}
