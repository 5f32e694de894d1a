use asobiba_rules::hit_and_blow::{BadGuess, Code, Rules};
use yew::prelude::*;

use super::code_box::CodeBox;
use super::text::Text;
use super::typing::use_typing;
use crate::i18n::{fill, use_text};
use crate::ui::{Button, Drawing, Problem, ReformSome, SHARED_TEXT, on_enter};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub rules: Rules,
    pub code_box: CodeBox,
    pub box_name: &'static str,
    pub button_label: &'static str,
    /// Someone who mustn't see the code may be looking.
    #[prop_or_default]
    pub is_hidden: bool,
    /// One of these is queried, and taken only if it is entered again at once.
    #[prop_or_default]
    pub tried: Vec<Code>,
    #[prop_or(true)]
    pub is_next_step: bool,
    pub onenter: Callback<Result<Code, BadGuess>>,
    /// With none, there is no Hint button.
    #[prop_or_default]
    pub onhint: Option<Callback<()>>,
}

/// The box through which a code is entered, with its buttons.
#[component]
pub fn Entry(props: &Props) -> Html {
    let shared = use_text(&SHARED_TEXT);
    let (rules, code_box) = (props.rules, props.code_box.clone());
    let (queried, tried) = (use_mut_ref(|| None), props.tried.clone());
    let submit = props.onenter.reform_some(move |()| {
        let earlier = queried.take();
        code_box.take(|typed| match rules.read_guess(typed)? {
            code if tried.contains(&code) && earlier != Some(code) => {
                queried.replace(Some(code));
                Err(BadGuess::Tried)
            }
            code => Ok(code),
        })
    });
    use_typing(&props.code_box, &submit);
    let code_box = props.code_box.clone();

    html! {
        <div class="entry">
            <input
                ref={&props.code_box.0}
                type="text"
                class={props.is_hidden.then_some("hidden-text")}
                inputmode="numeric"
                autocomplete="off"
                aria-label={props.box_name}
                placeholder={"·".repeat(rules.length())}
                onkeydown={on_enter(&submit)}
                onpointerdown={move |_| code_box.allow_keyboard()}
            />
            if let Some(onpress) = &props.onhint { <Button label={shared.hint} icon={Drawing::HINT} {onpress} /> }
            <Button label={props.button_label} icon={Drawing::TICK} primary={props.is_next_step} once=true onpress={submit} />
        </div>
    }
}

pub fn entry_problem(fault: BadGuess, rules: Rules, attempt: u32, text: &Text) -> Problem {
    let (code, template) = match fault {
        BadGuess::Empty => ("not-digits", text.empty),
        BadGuess::Tried => ("tried", text.tried),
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
}
