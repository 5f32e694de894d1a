//! The small controls that Bingo's pages share.

use asobiba_rules::bingo::Pattern;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::text::Text;
use crate::browser::text::normalise;
use crate::ui::markup::{afresh, button, div, lines};
use crate::ui::{Select, alert, on_enter};

/// A whole number from 1 to `most`, also when typed as `１２`, `#012`, `No. 12` or `2,000`.
pub fn read_number(typed: &str, most: u16) -> Option<u16> {
    let typed = normalise(typed).to_ascii_lowercase();
    let typed = typed.trim();
    let digits = typed
        .strip_prefix("no")
        .map_or(typed, |rest| rest.trim_start_matches('.'));
    let digits = digits.trim_start_matches('#').trim();
    let number = match digits.split_once(',') {
        Some((thousands, rest)) if rest.len() == 3 => [thousands, rest].concat().parse(),
        _ => digits.parse(),
    };
    number.ok().filter(|number| (1..=most).contains(number))
}

/// The text of the box that an event came from. A text area has the same property.
pub fn typed(event: &Event) -> String {
    event.target_unchecked_into::<HtmlInputElement>().value()
}

/// A text box that reports every change. `mode` is its `inputmode`.
pub fn field(
    label: &'static str,
    mode: &'static str,
    value: &str,
    onedit: Callback<String>,
) -> Html {
    let (value, oninput) = (
        value.to_owned(),
        onedit.reform(|event: InputEvent| typed(&event)),
    );
    html! {
        <label class="field typed">
            <span>{label}</span>
            <input type="text" inputmode={mode} autocomplete="off" {value} {oninput} />
        </label>
    }
}

pub fn pattern_name(text: &Text, pattern: Pattern) -> &'static str {
    text.patterns
        .split('\n')
        .nth(pattern as usize)
        .unwrap_or_default()
}

pub fn pattern_select(text: &Text, chosen: Pattern, onchoose: Callback<Pattern>) -> Html {
    let onchoose = onchoose.reform(|index: usize| Pattern::ALL[index]);
    html! { <Select label={text.pattern} options={lines(text.patterns)} chosen={chosen as usize} {onchoose} /> }
}

#[derive(PartialEq, Properties)]
pub struct AskProps {
    pub label: &'static str,
    pub button: &'static str,
    /// The id of a list of words to offer; without one, the box is for a number.
    #[prop_or_default]
    pub list: Option<&'static str>,
    /// Acts on the text, or gives the `data-error` and message that refuse it.
    pub onanswer: Callback<String, Result<(), (&'static str, String)>>,
}

/// A text box and its button. What is taken is cleared, and what is refused stays, selected.
#[component]
pub fn Ask(props: &AskProps) -> Html {
    let input = use_node_ref();
    let refusal = use_state(|| (0u32, Html::default()));
    let (attempt, message) = (*refusal).clone();
    let (source, onanswer) = (input.clone(), props.onanswer.clone());
    let submit = Callback::from(move |()| {
        let Some(input) = source.cast::<HtmlInputElement>() else {
            return;
        };
        let message = match onanswer.emit(input.value()) {
            Ok(()) => {
                input.set_value("");
                Html::default()
            }
            Err((code, message)) => {
                input.focus().ok();
                input.select();
                alert(code, &message)
            }
        };
        refusal.set((attempt + 1, message));
    });
    let (list, mode) = (props.list, props.list.map_or("numeric", |_| "text"));

    let entry = html! {
        <label class="field typed">
            <span>{props.label}</span>
            <input ref={input} type="text" inputmode={mode} {list} autocomplete="off" onkeydown={on_enter(&submit)} />
        </label>
    };
    let message = afresh(attempt, message);
    div("ask", &[entry, button(props.button, submit), message])
}
