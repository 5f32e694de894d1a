//! The guests of a live room, as their host sees them.

use std::cell::RefCell;
use std::rc::Rc;

use asobiba_play::bingo::CardNumber;
use asobiba_play::bingo::caller::{Action, Caller};
use asobiba_play::bingo::event::{Guest, GuestAction, Place};
use asobiba_play::bingo::typed::{read_card, read_number};
use asobiba_play::text::isolated;
use asobiba_rules::bingo::MOST_CARDS;
use yew::prelude::*;

use super::text::{TEXT, Text};
use crate::browser::text::normalise;
use crate::games::bingo::ask::{Ask, BadAnswer};
use crate::games::bingo::caller::CallerProps;
use crate::games::bingo::text::TEXT as SHARED;
use crate::i18n::{fill, use_text};
use crate::state::Handle;
use crate::ui::{Button, Disclosure, Switch, TextField};

/// The rest are found by name or number.
const MOST_LISTED: usize = 50;

#[component]
pub fn GuestList(CallerProps { caller }: &CallerProps) -> Html {
    let (text, shared, guests) = (use_text(&TEXT), use_text(&SHARED), &caller.event().guests);
    let (sought, on_paper) = (
        use_state(String::new),
        use_state(|| caller.on_paper().to_string()),
    );
    let (seek, asked) = (sought.setter(), use_mut_ref(|| None));
    let act = |action: GuestAction| caller.on(move |()| Action::Guests(action));
    let wanted = normalise(sought.trim()).to_lowercase();
    let is_sought = |guest: &Guest| {
        wanted.is_empty()
            || guest.card.to_string().contains(&wanted)
            || normalise(&guest.name).to_lowercase().contains(&wanted)
    };
    // In the order of their coming, so that no row moves when another comes.
    let found = Vec::from_iter(
        guests
            .list
            .iter()
            .enumerate()
            .filter(|(_, guest)| is_sought(guest)),
    );
    let row = |&(place, guest): &(usize, &Guest)| {
        let standing = ["", text.watching, text.removed][guest.place as usize];
        html! {
            <li key={place} data-testid="guest">
                <Disclosure label={[&shared.card_name(guest.card), &isolated(&guest.name), standing].join(" ")}>
                    <div class="controls">
                        if guest.place == Place::Playing {
                            <Button label={text.remove} once=true onpress={act(GuestAction::Remove(place))} />
                        } else {
                            <Button label={text.let_in} once=true onpress={act(GuestAction::LetIn(place))} />
                        }
                        <Button label={text.remove_name} idle={guest.name.is_empty()} onpress={act(GuestAction::RemoveName(place))} />
                    </div>
                    <Ask label={text.lost_card} button={text.give_back} onanswer={give(caller, place, &asked, text)} />
                </Disclosure>
            </li>
        }
    };
    let count_paper = {
        let (caller, typed) = (caller.clone(), on_paper.setter());
        move |count: String| {
            let most = caller.latest().event().last_for_paper().min(MOST_CARDS);
            let cards = read_number(&count, most, normalise)
                .or((normalise(count.trim()) == "0").then_some(0));
            cards
                .into_iter()
                .for_each(|cards| caller.send(Action::SetOnPaper(cards)));
            typed.set(count);
        }
    };
    let tidy_paper = {
        let (caller, typed) = (caller.clone(), on_paper.setter());
        move |()| typed.set(caller.latest().on_paper().to_string())
    };

    html! {
        <>
            <Switch label={text.latecomers} note={text.latecomers_note} on={!guests.bars_latecomers} ontoggle={act(GuestAction::ToggleLatecomers)} />
            <Switch label={text.allow_auto} on={guests.may_auto_mark} ontoggle={act(GuestAction::ToggleAutoMark)} />
            <TextField label={text.paper_in_play} inputmode="numeric" value={(*on_paper).clone()} onedit={count_paper} onfinish={tidy_paper} />
            <h3>{fill(text.guests_n, &[&guests.playing().count()])}</h3>
            <TextField label={text.find} value={(*sought).clone()} onedit={move |typed| seek.set(typed)} />
            <ul class="guest-list" tabindex="0" aria-label={text.guests}>
                {for found.iter().take(MOST_LISTED).map(row)}
                if found.len() > MOST_LISTED {
                    <li key="more" class="note">{fill(text.more_guests, &[&(found.len() - MOST_LISTED)])}</li>
                }
            </ul>
        </>
    }
}

/// It takes a card from somebody, so it says from whom and waits to be `asked` again.
fn give(
    caller: &Handle<Caller>,
    guest: usize,
    asked: &Rc<RefCell<Option<(usize, CardNumber)>>>,
    text: &'static Text,
) -> impl Fn(String) -> Result<(), BadAnswer> + use<> {
    let (caller, asked) = (caller.clone(), Rc::clone(asked));
    move |typed| {
        let latest = caller.latest();
        let card = read_card(&typed, normalise).filter(|&card| latest.can_give(card));
        let card = card.ok_or_else(|| BadAnswer::new("card", text.never_dealt))?;
        if asked.take() != Some((guest, card)) {
            asked.replace(Some((guest, card)));
            let warning = match latest.event().guests.holder_of(card) {
                Some(holder) if !holder.name.is_empty() => fill(
                    text.is_held,
                    &[&format!("{card} ({})", isolated(&holder.name))],
                ),
                Some(_) => fill(text.is_held, &[&card]),
                None => fill(text.is_on_paper, &[&card]),
            };
            return Err(BadAnswer::new("held", warning));
        }
        caller.send(Action::Guests(GuestAction::Give(guest, card)));
        Ok(())
    }
}
