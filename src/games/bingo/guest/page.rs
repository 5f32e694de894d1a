use asobiba_play::Finish;
use asobiba_play::bingo::guest::{Action, GuestCards};
use asobiba_play::bingo::typed::write_card;
use asobiba_play::bingo::{Marking, Pack, Set};
use asobiba_play::text::joined;
use asobiba_rules::bingo::CardNumber;
use yew::prelude::*;

use super::more_cards::MoreCards;
use super::text::TEXT;
use crate::games::bingo::lettering::use_lettering;
use crate::games::bingo::live_card::{LiveCard, standing};
use crate::games::bingo::patterns::PatternInPlay;
use crate::games::bingo::text::TEXT as SHARED;
use crate::i18n::{fill, use_text};
use crate::state::use_model;
use crate::ui::{Button, Drawing, Ending, EndingPlace, Frame, GamePage, Status};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub set: Set,
    pub card: CardNumber,
}

#[component]
pub fn GuestPage(&Props { ref set, card }: &Props) -> Html {
    let (text, shared) = (use_text(&TEXT), use_text(&SHARED));
    let cards = use_model(&GuestCards::save_name(set, card), |_| {
        GuestCards::new(set, card)
    });
    let lettering = use_lettering(&Pack::new(set.clone(), 1));
    let markings = cards.markings();
    let (face, is_alone) = (markings[0].1.face, markings.len() == 1);
    let name = |card| shared.card_name(card);
    let winners = Vec::from_iter(
        markings
            .iter()
            .filter(|(_, marking)| marking.is_won())
            .map(|&(card, _)| write_card(card)),
    );
    let closest = markings
        .iter()
        .rev()
        .max_by_key(|(_, marking)| (marking.is_won(), marking.standing().is_some()));
    let (outcome, message) = match closest
        .and_then(|(card, marking)| Some((card, standing(marking, shared)?)))
    {
        Some((_, standing)) if is_alone => standing,
        Some((&card, (outcome, words))) => (outcome, fill(text.of_card, &[&name(card), &words])),
        None if set.kind.has_numbers() => ("playing", shared.playing.into()),
        None => ("playing", shared.playing_words.into()),
    };
    let live_card = |&(card, marking): &(CardNumber, Marking)| {
        let label = if is_alone {
            shared.card.into()
        } else {
            name(card)
        };
        html! {
            <div key={card}>
                if !is_alone {
                    <h2 class="held-card">{&label}{" "}<b>{standing(&marking, shared).map(|(_, words)| words)}</b></h2>
                }
                <LiveCard {label} lettering={&lettering} {marking} ontoggle={cards.on(move |cell| Action::Toggle { card, cell })} />
            </div>
        }
    };
    let play_area = html! {
        <>
            <Status {outcome} {message} onbringback={cards.bring_back()} />
            <div class="held-cards">{for markings.iter().map(live_card)}</div>
        </>
    };

    let toolbar = html! {
        <>
            <Button label={text.clear} icon={Drawing::RESET} onpress={cards.on(|()| Action::Clear)} />
            <MoreCards cards={cards.clone()} />
        </>
    };
    let rules = [text.how_to_mark, text.how_to_claim, text.how_to_follow].map(AttrValue::from);

    html! {
        <GamePage frame={Frame::new("bingo", name(card)).headed(set.name())} rules={rules.to_vec()} {play_area} {toolbar}>
            <EndingPlace>
                if !winners.is_empty() {
                    <Ending finish={Finish::Won} fleeting=true headline={shared.won} honours={vec![fill(text.claim, &[&joined(&winners, ", ")])]} celebrate={cards.has_just_won()} />
                }
            </EndingPlace>
            <PatternInPlay pattern={cards.pattern()} {face} deck={set.kind.deck()} />
            if let Some(strip) = cards.open_strip() {
                <Button label={fill(text.add_strip, &[strip.start(), strip.end()])} onpress={cards.on(|()| Action::AddStrip)} />
            }
        </GamePage>
    }
}
