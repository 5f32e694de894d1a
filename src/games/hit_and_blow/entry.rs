//! The text box through which a code is entered, under the status line that answers it.

use asobiba_rules::hit_and_blow::{BadGuess, Code, Rules};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::text::TEXT;
use crate::browser::text::normalise;
use crate::i18n::{fill, use_text};
use crate::ui::{Button, Problem, Status, on_enter};

pub struct Entry {
    pub rules: Rules,
    pub outcome: &'static str,
    pub message: String,
    /// Shown unless the typed text has a fault of its own.
    pub problem: Option<Problem>,
    /// The names of the box and of its button.
    pub labels: [&'static str; 2],
    /// Set to the box, for the keypad to type into.
    pub input: NodeRef,
    pub onenter: Callback<Code>,
    /// With none, there is no Reset button.
    pub onreset: Option<Callback<()>>,
}

#[hook]
pub fn use_entry(entry: Entry) -> Html {
    let text = use_text(&TEXT);
    let rules = entry.rules;
    let (input, [box_name, button_name]) = (&entry.input, entry.labels);
    let refused = use_state(|| None::<(BadGuess, u32)>);
    let attempt = refused.map_or(0, |(_, attempt)| attempt + 1);

    let with_input = |act: Box<dyn Fn(HtmlInputElement)>| {
        let input = input.clone();
        Callback::from(move |()| input.cast().map_or((), &act))
    };
    let (onenter, set_refused) = (entry.onenter, refused.setter());
    let submit = with_input(Box::new(move |input| {
        match rules.read_guess(&normalise(&input.value())) {
            Ok(code) => {
                input.set_value("");
                set_refused.set(None);
                onenter.emit(code);
            }
            Err(fault) => {
                input.focus().ok();
                input.select();
                set_refused.set(Some((fault, attempt)));
            }
        }
    }));
    let reset = entry.onreset.map(|onreset| {
        let set_refused = refused.setter();
        with_input(Box::new(move |input| {
            input.set_value("");
            set_refused.set(None);
            onreset.emit(());
        }))
    });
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
    let problem = problem.or(entry.problem);

    html! {
        <>
            <Status outcome={entry.outcome} message={entry.message} {problem} />
            <div class="entry">
                <input
                    ref={input}
                    type="text"
                    inputmode="numeric"
                    autocomplete="off"
                    aria-label={box_name}
                    placeholder={"·".repeat(rules.length())}
                    onkeydown={on_enter(&submit)}
                    onpointerdown={allow_keyboard.reform(|_| ())}
                />
                <Button label={button_name} primary=true onpress={submit} />
                if let Some(onpress) = reset { <Button label={text.reset} {onpress} /> }
            </div>
        </>
    }
}
