use asobiba_play::bingo::caller::{Action, Caller};
use asobiba_play::bingo::event::{Award, LONGEST_NAME};
use asobiba_play::bingo::typed::write_card;
use asobiba_play::text::joined;
use asobiba_rules::bingo::CardNumber;
use yew::prelude::*;

use super::text::{TEXT, Text};
use crate::browser::focus;
use crate::i18n::{fill, use_text};
use crate::state::Handle;
use crate::ui::{Button, TextField};

/// Of the cards that are tied.
const MOST_NAMED: usize = 20;

pub fn name_field(caller: &Handle<Caller>, card: CardNumber, text: &Text) -> Html {
    html! {
        <TextField
            key={card}
            label={fill(text.name_for, &[&write_card(card)])}
            longest={LONGEST_NAME}
            value={caller.rounds().names.get(&card).cloned().unwrap_or_else(|| caller.name_of(card).into())}
            onedit={caller.on(move |name| Action::Name(card, name))}
        />
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub caller: Handle<Caller>,
    /// The room can see it.
    #[prop_or_default]
    pub is_on_show: bool,
    /// With what the prize will be, and boxes for the winners' names.
    #[prop_or_default]
    pub has_details: bool,
}

/// The winners who are next in line for a prize. It waits for the end of any show that it would give away.
#[component]
pub fn NextPrize(
    &Props {
        ref caller,
        is_on_show,
        has_details,
    }: &Props,
) -> Html {
    let (text, prizes) = (use_text(&TEXT), &caller.event().prizes);
    let must_wait =
        caller.is_spinning() || (is_on_show && caller.is_playing() && !caller.is_rolling());
    let Some(next) = caller.rounds().next_in_line().filter(|_| !must_wait) else {
        let rounds = caller.rounds();
        let is_stranded =
            |award: &Award| award.round == rounds.round_number() && !rounds.is_earned(award);
        let warning = (!is_on_show && !has_details && rounds.awards.iter().any(is_stranded))
            .then_some(text.stranded);
        return html! { <div class="next-prize">if let Some(warning) = warning { <p role="note">{warning}</p> }</div> };
    };
    let unclaimed = caller.unclaimed_by(next.call);
    let (left, cards) = (
        caller.event().prizes_left(),
        joined(
            next.cards.iter().take(MOST_NAMED).copied().map(write_card),
            ", ",
        ),
    );
    let prize = match left.first() {
        Some(_) if prizes.by_draw => fill(text.drawn_from, &[&left.len()]),
        Some(prize) => fill(text.next_prize, &[prize]),
        None if prizes.items.is_empty() => String::new(),
        None => text.none_left.into(),
    };
    let give = |is_shared| {
        caller.on(move |()| {
            // The button goes, and Enter should then call.
            focus::release();
            Action::GivePrize { is_shared }
        })
    };
    let is_tie = next.cards.len() > 1;

    html! {
        <div class={classes!("next-prize", "waiting", has_details.then_some("in-full"))} data-testid="next-prize">
            <p>
                <b>{fill(if is_tie { text.tie } else { text.one_winner }, &[&cards, &next.call])}</b>{" "}
                if unclaimed > 0 && !is_on_show {
                    <small>{fill(if has_details { text.unclaimed } else { text.unclaimed_in_short }, &[&unclaimed])}</small>
                }
            </p>
            <Button label={if is_tie { text.draw } else { text.give }} once=true onpress={give(false)} />
            if is_tie {
                <Button label={text.share} once=true onpress={give(true)} />
            }
            if has_details {
                <p class="note">{prize}{" "}{text.or_play_on}</p>
                <div class="names">{for next.cards.iter().take(MOST_NAMED).map(|&card| name_field(caller, card, text))}</div>
            }
        </div>
    }
}
