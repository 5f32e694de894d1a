use asobiba_play::bingo::Kind;
use asobiba_play::bingo::caller::{Action, CallFault};
use yew::prelude::*;

use super::CallerProps;
use super::text::TEXT;
use crate::browser::text::normalise;
use crate::games::bingo::ask::{Ask, Refusal};
use crate::i18n::{fill, use_text};

/// Takes calls that come from a real cage, or a hat.
#[component]
pub(super) fn ByHand(CallerProps { caller }: &CallerProps) -> Html {
    let text = use_text(&TEXT);
    let (unknown, list, entries) = match caller.kind() {
        Kind::Numbers => (text.bad_ball, None, &[][..]),
        Kind::Words(words) => (text.bad_entry, Some("entries"), words.entries()),
    };
    let refusal = move |fault| match fault {
        CallFault::Unknown => Refusal::new("ball", unknown),
        CallFault::Repeat { name, call } => {
            Refusal::new("repeat", fill(text.repeat, &[&name, &call]))
        }
    };
    let enter = {
        let caller = caller.clone();
        move |typed: String| {
            let ball = caller
                .latest()
                .read_call(&typed, normalise)
                .map_err(refusal)?;
            caller.send(Action::Enter(ball));
            Ok(())
        }
    };

    html! {
        <>
            <Ask label={text.drawn} button={text.add} {list} onanswer={enter} />
            <datalist id={list}>
                for entry in entries { <option>{entry}</option> }
            </datalist>
        </>
    }
}
