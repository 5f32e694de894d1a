use asobiba_play::hit_and_blow::{Note, Notes};
use asobiba_rules::hit_and_blow::Rules;
use yew::prelude::*;

use super::code_box::Key;
use super::text::TEXT;
use crate::browser::focus;
use crate::i18n::{fill, use_text};
use crate::ui::{Drawing, Icon};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub rules: Rules,
    #[prop_or_default]
    pub notes: Notes,
    /// A press changes the digit's note, and doesn't type it.
    #[prop_or_default]
    pub noting: bool,
    pub onpress: Callback<Key>,
}

#[component]
pub fn Keypad(props: &Props) -> Html {
    let text = use_text(&TEXT);
    let press = |key: Key| {
        props.onpress.reform(move |click: MouseEvent| {
            focus::leave_if_pointed(&click);
            key
        })
    };

    html! {
        <div class={classes!("keypad", props.noting.then_some("noting"))} role="group" aria-label={text.keypad}>
            for digit in (1..=9).chain(props.rules.zero.then_some(0)) {
                <DigitKey key={digit} {digit} note={props.notes.on(digit)} onclick={press(Key::Digit(digit))} />
            }
            <button class="button" aria-label={text.delete} onclick={press(Key::Delete)}>
                <Icon drawing={Drawing::BACKSPACE} />
            </button>
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct DigitKeyProps {
    digit: u8,
    note: Option<Note>,
    onclick: Callback<MouseEvent>,
}

#[component]
fn DigitKey(
    DigitKeyProps {
        digit,
        note,
        onclick,
    }: &DigitKeyProps,
) -> Html {
    let text = use_text(&TEXT);
    let noted = note.map(|note| match note {
        Note::RuledOut => ("ruled-out", fill(text.ruled_out, &[digit])),
        Note::Certain => ("certain", fill(text.certain, &[digit])),
    });
    let (class, name) = noted.unzip();

    html! { <button class={classes!("button", class)} aria-label={name} {onclick}>{digit}</button> }
}
