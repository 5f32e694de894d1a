use asobiba_play::Finish;
use asobiba_play::bingo::CardNumber;
use asobiba_play::bingo::broadcast::{Act, Person};
use asobiba_play::text::listed;
use yew::prelude::*;

use super::text::TEXT;
use crate::games::bingo::show::{PrizeTile, View, use_act_time};
use crate::games::bingo::text::TEXT as SHARED;
use crate::i18n::{fill, use_text};
use crate::ui::{Ending, EndingPlace};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub view: View,
    /// The guest's own.
    pub card: CardNumber,
    pub has_won: bool,
    pub celebrate: bool,
}

/// Who has won, and what. It waits for the stage, so that a phone spoils no draw.
#[component]
pub fn News(
    &Props {
        ref view,
        card,
        has_won,
        celebrate,
    }: &Props,
) -> Html {
    let (text, shared, state) = (use_text(&TEXT), use_text(&SHARED), &view.broadcast.state);
    let is_told = use_act_time(state) >= state.act.length_ms();
    let names = |people: &[Person]| {
        listed(
            people.iter().map(|person| {
                if person.name.is_empty() {
                    shared.card_name(person.card)
                } else {
                    person.name.clone()
                }
            }),
            ", ",
        )
    };
    let (winners, prize) = match &state.act {
        Act::Prize(ceremony) if is_told => (&ceremony.winners.0, ceremony.prize.clone()),
        _ => (&state.winners, None),
    };
    let is_own = prize.is_some() && winners.iter().any(|winner| winner.card == card);

    let is_shared = matches!(&state.act, Act::Prize(ceremony) if ceremony.is_shared());
    let headline = match (is_own, is_shared) {
        (true, true) => text.your_share,
        (true, false) => text.your_prize,
        (false, _) => shared.won,
    };

    html! {
        <EndingPlace>
            if has_won {
                <Ending finish={Finish::Won} {headline} fleeting=true {celebrate} />
            }
            if !winners.is_empty() && (!is_own || is_shared) {
                <p class="note news">{fill(if prize.is_some() { text.prize_goes_to } else { text.winners }, &[&names(winners)])}</p>
            }
            if let Some(prize) = prize {
                <div class={classes!("won-prize", is_own.then_some("own"))}><PrizeTile {prize} photos={view.photos.clone()} /></div>
            }
        </EndingPlace>
    }
}
