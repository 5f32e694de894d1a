//! Putting right any call, and any card that was checked by mistake.

use asobiba_play::bingo::caller::Action;
use asobiba_play::bingo::typed::write_card;
use asobiba_rules::bingo::{Ball, Win};
use yew::prelude::*;

use super::CallerProps;
use super::call_box::CallBox;
use super::text::TEXT;
use crate::games::bingo::patterns::PATTERN_TEXT;
use crate::i18n::{fill, use_text};
use crate::ui::{BringBack, Button, Select};

#[component]
pub(super) fn Corrections(CallerProps { caller }: &CallerProps) -> Html {
    let (text, patterns) = (use_text(&TEXT), use_text(&PATTERN_TEXT));
    // No ball must be called behind the sheet.
    let stop = caller.on(|()| Action::StopAutoplay);
    use_effect_with((), move |()| stop.emit(()));
    let winners = caller
        .round()
        .claims()
        .iter()
        .map(|&(pattern, Win { card, .. })| {
            let label = fill(
                text.withdraw,
                &[
                    &write_card(card),
                    &patterns.name(pattern, caller.kind().deck()),
                ],
            );
            let onpress = caller.on(move |()| Action::Withdraw { pattern, card });
            html! { <Button key={format!("{pattern}:{card}")} {label} once=true {onpress} /> }
        });

    html! {
        <>
            <CallCorrection caller={caller.clone()} />
            <div class="controls">{for winners}</div>
            <div class="messages-aside">
                if caller.can_undo_correction() { <BringBack onpress={caller.on(|()| Action::UndoCorrection)} /> }
            </div>
        </>
    }
}

#[component]
fn CallCorrection(CallerProps { caller }: &CallerProps) -> Html {
    let text = use_text(&TEXT);
    let calls = caller.round().calls();
    let picked = use_state(|| caller.last_ball());
    let Some(chosen) = picked
        .filter(|ball| calls.contains(ball))
        .or(caller.last_ball())
    else {
        return html! { <p class="note">{text.nobody}</p> };
    };
    let option = |(call, &ball): (u16, &Ball)| {
        (
            ball,
            fill(text.nth_call, &[&call, &caller.answers(ball).join(", ")]).into(),
        )
    };
    let options: Vec<_> = (1..).zip(calls).map(option).collect();
    let correct = {
        let (picked, caller) = (picked.clone(), caller.clone());
        Callback::from(move |right: Option<Ball>| {
            caller.send(Action::Correct {
                wrong: chosen,
                right,
            });
            picked.set(right);
        })
    };

    html! {
        <>
            <Select<Ball> label={text.wrong_call} {options} {chosen} onchoose={move |ball| picked.set(Some(ball))} />
            <CallBox caller={caller.clone()} label={text.right_call} button={text.correct} list="right-entries" onball={correct.reform(Some)} />
            <Button label={text.strike_out} once=true onpress={correct.reform(|()| None)} />
        </>
    }
}
