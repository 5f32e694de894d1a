//! The text box and keypad through which a guess is made, under the status line that answers it.

use asobiba_rules::hit_and_blow::{BadGuess, Code, Rules};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::text::TEXT;
use crate::browser::text::normalise;
use crate::i18n::{fill, use_text};
use crate::ui::{Button, Icon, Problem, Status, icon, on_enter};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub rules: Rules,
    pub outcome: &'static str,
    pub message: AttrValue,
    pub onguess: Callback<Code>,
    pub onreset: Callback<()>,
}

/// Types a digit as a keyboard would; `None` deletes.
fn press(input: &HtmlInputElement, digit: Option<u8>) {
    // The phone's own keyboard would cover the keypad. A tap on the box brings it back.
    input.set_input_mode("none");
    let all_selected =
        input.selection_start() == Ok(Some(0)) && input.selection_end() != Ok(Some(0));
    let mut typed = if all_selected {
        String::new()
    } else {
        input.value()
    };
    match digit {
        Some(digit) => typed.push(char::from(b'0' + digit)),
        None => drop(typed.pop()),
    }
    input.set_value(&typed);
    let end = typed.len() as u32;
    input.set_selection_range(end, end).ok();
}

#[component]
pub fn Entry(props: &Props) -> Html {
    let text = use_text(&TEXT);
    let rules = props.rules;
    let input = use_node_ref();
    let refused = use_state(|| None::<(BadGuess, u32)>);
    let attempt = refused.map_or(0, |(_, attempt)| attempt + 1);

    let with_input = |act: Box<dyn Fn(HtmlInputElement)>| {
        let input = input.clone();
        Callback::from(move |()| input.cast().map_or((), &act))
    };
    let (onguess, set_refused) = (props.onguess.clone(), refused.setter());
    let submit = with_input(Box::new(move |input| {
        match rules.read_guess(&normalise(&input.value())) {
            Ok(guess) => {
                input.set_value("");
                set_refused.set(None);
                onguess.emit(guess);
            }
            Err(fault) => {
                input.focus().ok();
                input.select();
                set_refused.set(Some((fault, attempt)));
            }
        }
    }));
    let (onreset, set_refused) = (props.onreset.clone(), refused.setter());
    let reset = with_input(Box::new(move |input| {
        input.set_value("");
        set_refused.set(None);
        onreset.emit(());
    }));
    let key =
        |digit: Option<u8>| with_input(Box::new(move |input| press(&input, digit))).reform(|_| ());
    let allow_keyboard = with_input(Box::new(|input| input.set_input_mode("numeric")));

    let problem = refused.map(|(fault, attempt)| {
        let (code, template) = match fault {
            BadGuess::NotDigits => ("not-digits", text.not_digits),
            BadGuess::Length => ("length", text.length),
            BadGuess::Zero => ("zero", text.zero),
            BadGuess::Repeat => ("repeat", text.repeat),
        };
        Problem {
            code,
            message: fill(template, &[&rules.length()]),
            attempt,
        }
    });

    html! {
        <>
            <Status outcome={props.outcome} message={&props.message} {problem} />
            <div class="entry">
                <input
                    ref={input.clone()}
                    type="text"
                    inputmode="numeric"
                    autocomplete="off"
                    aria-label={text.guess}
                    placeholder={"·".repeat(rules.length())}
                    onkeydown={on_enter(&submit)}
                    onpointerdown={allow_keyboard.reform(|_| ())}
                />
                <Button label={text.input} primary=true onpress={submit} />
                <Button label={text.reset} onpress={reset} />
            </div>
            <div class="keypad" role="group" aria-label={text.keypad}>
                for digit in (1..10).chain(rules.zero.then_some(0)) {
                    <button class="button" onclick={key(Some(digit))}>{digit}</button>
                }
                <button class="button" aria-label={text.delete} onclick={key(None)}>{icon(Icon::BACKSPACE)}</button>
            </div>
        </>
    }
}
