use asobiba_play::bingo::caller::{Action, Caller};
use asobiba_play::bingo::typed::read_card;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::CallerProps;
use super::controls::focus_on_calling;
use super::text::TEXT;
use crate::browser::focus;
use crate::browser::text::normalise;
use crate::games::bingo::ask::{Ask, BadAnswer};
use crate::games::bingo::patterns::{PATTERN_TEXT, PatternChoice, PatternEditor, PatternPicture};
use crate::games::bingo::show::SHOW_TEXT;
use crate::games::bingo::text::TEXT as SHARED;
use crate::i18n::{fill, use_text};
use crate::state::Handle;
use crate::ui::Sheet;

/// The box that checks a claim.
#[component]
pub fn Checking(CallerProps { caller }: &CallerProps) -> Html {
    let (text, shared) = (use_text(&TEXT), use_text(&SHARED));
    let check = {
        let caller = caller.clone();
        move |typed: String| {
            let latest = caller.latest();
            let Some(card) = read_card(&typed, normalise).filter(|&card| latest.has_card(card))
            else {
                // A second Enter finds the box empty, and leaves the answer to the first.
                if !typed.trim().is_empty() && latest.verdict().is_some() {
                    caller.send(Action::Dismiss);
                }
                let refusal = if latest.invitation().is_some() {
                    text.no_such_card
                } else {
                    shared.bad_card
                };
                return Err(BadAnswer::new(
                    "card",
                    fill(refusal, &[&latest.most_cards()]),
                ));
            };
            caller.send(Action::Check(card));
            // What is typed next is the next ball.
            if latest.event().calling.real_cage {
                focus_on_calling();
            }
            Ok(())
        }
    };
    // After a check the box is empty and keeps the focus. Space is then the page's key, and calls.
    let onkeydown = {
        let caller = caller.clone();
        move |event: KeyboardEvent| {
            let is_empty = event
                .target_dyn_into::<HtmlInputElement>()
                .is_some_and(|input| input.value().is_empty());
            if event.key() == " " && is_empty && caller.latest().verdict().is_some() {
                focus::release();
            }
        }
    };

    html! {
        <div class="checking" {onkeydown}>
            <Ask label={shared.card_number} button={text.check} revision={caller.round().calls().len() as u32} onanswer={check} />
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct StandingProps {
    pub caller: Handle<Caller>,
    pub at_reach: usize,
    /// Between the pattern and the count.
    pub children: Html,
}

/// The pattern in play, with the way to change it, and how close the room is.
#[component]
pub fn Standing(
    StandingProps {
        caller,
        at_reach,
        children,
    }: &StandingProps,
) -> Html {
    let (show_text, patterns, open) = (
        use_text(&SHOW_TEXT),
        use_text(&PATTERN_TEXT),
        use_state(|| false),
    );
    let (pattern, face, deck, show) = (
        caller.round().pattern,
        caller.first_face(),
        caller.kind().deck(),
        open.setter(),
    );
    let (name, choose) = (patterns.name(pattern, deck), caller.on(Action::Choose));

    html! {
        <div class="standing">
            <button class="button" aria-label={format!("{}: {name}", patterns.pattern)} aria-haspopup="dialog" onclick={move |_| show.set(true)}>
                <PatternPicture {pattern} {face} /><span>{name}</span>
            </button>
            {children.clone()}
            <p>
                <strong class="latest" data-testid="at-reach">{*at_reach}</strong>{" "}
                <small>{if caller.is_count_an_estimate() { show_text.about_at_reach } else { show_text.at_reach }}</small>
            </p>
            <Sheet title={patterns.choose} {open}>
                <PatternChoice {deck} {face} chosen={pattern} own={caller.event().calling.own_patterns.clone()} onchoose={&choose} />
                <PatternEditor {face} chosen={pattern} onchoose={choose} />
            </Sheet>
        </div>
    }
}
