use asobiba_rules::hit_and_blow::Rules;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::notes::{Note, Notes};
use super::text::Text;
use crate::i18n::fill;
use crate::ui::{Icon, icon};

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

/// The digits type into `input` or, given `onnote`, change their notes instead.
pub fn keypad(
    rules: Rules,
    notes: Notes,
    input: &NodeRef,
    onnote: Option<&Callback<u8>>,
    text: &Text,
) -> Html {
    let key = |digit: Option<u8>| {
        let (input, onnote) = (input.clone(), onnote.cloned());
        let onclick = move |_| match (&onnote, digit, input.cast()) {
            (Some(onnote), Some(digit), _) => onnote.emit(digit),
            (_, _, Some(input)) => press(&input, digit),
            _ => {}
        };
        let (class, name) = match digit.map(|digit| (digit, notes.on(digit))) {
            None => ("button", Some(text.delete.into())),
            Some((_, None)) => ("button", None),
            Some((digit, Some(Note::RuledOut))) => {
                ("button ruled-out", Some(fill(text.ruled_out, &[&digit])))
            }
            Some((digit, Some(Note::Certain))) => {
                ("button certain", Some(fill(text.certain, &[&digit])))
            }
        };
        html! {
            <button {class} aria-label={name} {onclick}>
                {digit.map_or_else(|| icon(Icon::BACKSPACE), Html::from)}
            </button>
        }
    };

    html! {
        <div class={if onnote.is_some() { "keypad noting" } else { "keypad" }} role="group" aria-label={text.keypad}>
            {for (1..10).chain(rules.zero.then_some(0)).map(Some).chain([None]).map(key)}
        </div>
    }
}
