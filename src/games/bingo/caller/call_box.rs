use asobiba_play::bingo::Kind;
use asobiba_play::bingo::caller::{CallFault, Caller};
use asobiba_rules::bingo::Ball;
use yew::prelude::*;

use super::text::TEXT;
use crate::browser::text::UNICODE;
use crate::games::bingo::ask::{Ask, BadAnswer};
use crate::i18n::{fill, use_text};
use crate::state::Handle;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub caller: Handle<Caller>,
    pub label: &'static str,
    pub button: &'static str,
    /// The id for its list of words.
    pub list: &'static str,
    pub onball: Callback<Ball>,
}

/// Takes the name of a ball that is still in the cage.
#[component]
pub fn CallBox(props: &Props) -> Html {
    let text = use_text(&TEXT);
    let (unknown, list) = match props.caller.kind() {
        _ if props.caller.pack().has_questions() => (text.bad_answer, Some(props.list)),
        Kind::Numbers => (text.bad_ball, None),
        Kind::Ninety => (text.bad_ninety, None),
        Kind::Words(_) | Kind::Pictures(_) => (text.bad_entry, Some(props.list)),
    };
    let refusal = move |fault| match fault {
        CallFault::Unknown => BadAnswer::new("ball", unknown),
        CallFault::Unclear { names } => {
            BadAnswer::new("unclear", fill(text.unclear, &[&names.join(" / ")]))
        }
        CallFault::Repeat { name, call } => {
            BadAnswer::new("repeat", fill(text.repeat, &[&name, &call]))
        }
    };
    let enter = {
        let (caller, onball) = (props.caller.clone(), props.onball.clone());
        move |typed: String| {
            let ball = caller.latest().read_call(&typed, UNICODE);
            ball.map(|ball| onball.emit(ball)).map_err(refusal)
        }
    };

    html! {
        <>
            <Ask label={props.label} button={props.button} {list} revision={props.caller.actions()} onanswer={enter} />
            <datalist id={list}>
                for entry in props.caller.pack().names() { <option>{entry}</option> }
            </datalist>
        </>
    }
}
