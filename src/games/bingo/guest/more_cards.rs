use asobiba_play::bingo::guest::{Action, GuestCards, MOST_HELD};
use asobiba_play::bingo::typed::{read_number, write_card};
use asobiba_rules::bingo::{CardNumber, MOST_CARDS};
use yew::prelude::*;

use super::text::TEXT;
use crate::browser::text::normalise;
use crate::games::bingo::ask::{Ask, BadAnswer};
use crate::games::bingo::text::TEXT as SHARED;
use crate::i18n::{fill, use_text};
use crate::state::{Handle, read_store};
use crate::ui::{Button, Drawing, SheetButton};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub cards: Handle<GuestCards>,
}

#[component]
pub fn MoreCards(Props { cards }: &Props) -> Html {
    let text = use_text(&TEXT);
    html! { <SheetButton label={text.more_cards} icon={Drawing("M12 5v14M5 12h14")}><Holding cards={cards.clone()} /></SheetButton> }
}

#[component]
fn Holding(Props { cards }: &Props) -> Html {
    let (text, shared) = (use_text(&TEXT), use_text(&SHARED));
    let add = {
        let cards = cards.clone();
        move |typed: String| {
            let card = read_number(&typed, MOST_CARDS, normalise).map(CardNumber::from);
            let card =
                card.ok_or_else(|| BadAnswer::new("card", fill(shared.bad_card, &[&MOST_CARDS])))?;
            match cards.latest() {
                held if held.holds(card) => {
                    Err(BadAnswer::new("held", fill(text.already_held, &[&card])))
                }
                held if held.markings().len() == MOST_HELD => Err(BadAnswer::new(
                    "too-many",
                    fill(text.too_many, &[&MOST_HELD]),
                )),
                _ => {
                    cards.send(Action::Add(card));
                    Ok(())
                }
            }
        }
    };
    let button = |template, card: CardNumber, action: fn(CardNumber) -> Action| {
        html! { <Button label={fill(template, &[&write_card(card)])} once=true onpress={cards.on(move |()| action(card))} /> }
    };
    let held = cards.markings();
    let apart = read_store(|store| cards.opened_apart(store));

    html! {
        <>
            <Ask label={shared.card_number} button={text.add} onanswer={add} />
            <div class="controls">
                {for apart.into_iter().filter(|_| held.len() < MOST_HELD).map(|card| button(text.add_card, card, Action::Add))}
                {for held[1..].iter().map(|&(card, _)| button(text.put_away, card, Action::Remove))}
            </div>
        </>
    }
}
