use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::ui::{Alert, Button, on_enter};

/// Why an answer wasn't taken.
pub struct BadAnswer {
    /// The value of `data-error`.
    code: &'static str,
    message: AttrValue,
}

impl BadAnswer {
    pub fn new(code: &'static str, message: impl Into<AttrValue>) -> Self {
        let message = message.into();
        Self { code, message }
    }

    /// With another `attempt`, it is announced again.
    pub fn alert(&self, attempt: u32) -> Html {
        html! { <Alert key={attempt} code={self.code} message={&self.message} /> }
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub label: &'static str,
    pub button: &'static str,
    /// The id of a list of words to offer; without one, the box is for a number.
    #[prop_or_default]
    pub list: Option<&'static str>,
    /// Changes when a refusal may no longer be true, and so clears it.
    #[prop_or_default]
    pub revision: u32,
    pub onanswer: Callback<String, Result<(), BadAnswer>>,
}

/// A text box and its button. What is taken is cleared, and what is refused stays, selected.
#[component]
pub fn Ask(props: &Props) -> Html {
    let input = use_node_ref();
    let refusal = use_state(|| None);
    let refuse = refusal.setter();
    use_effect_with(props.revision, move |_| refuse.set(None));
    // Keys the alert, so that the same refusal is announced again.
    let attempts = use_state(|| 0u32);
    let submit = {
        let (input, onanswer) = (input.clone(), props.onanswer.clone());
        let (refusal, attempts) = (refusal.clone(), attempts.clone());
        Callback::from(move |()| {
            let Some(input) = input.cast::<HtmlInputElement>() else {
                return;
            };
            let answered = onanswer.emit(input.value());
            if answered.is_ok() {
                input.set_value("");
            } else {
                input.focus().ok();
                input.select();
            }
            refusal.set(answered.err());
            attempts.set(*attempts + 1);
        })
    };
    let inputmode = if props.list.is_some() {
        "text"
    } else {
        "numeric"
    };

    html! {
        <div class="ask">
            <label class="field typed">
                <span>{props.label}</span>
                <input ref={input} type="text" {inputmode} list={props.list} autocomplete="off" onkeydown={on_enter(&submit)} />
            </label>
            <Button label={props.button} once=true onpress={submit} />
            if let Some(refusal) = &*refusal {
                {refusal.alert(*attempts)}
            }
        </div>
    }
}
