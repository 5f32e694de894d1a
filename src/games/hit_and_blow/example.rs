use yew::prelude::*;

use super::text::TEXT;
use crate::i18n::use_text;

/// One guess, worked through.
#[component]
pub fn Example() -> Html {
    let text = use_text(&TEXT);
    let tiles = |digits: [u8; 3]| html! { <span class="tiles">for digit in digits { <b>{digit}</b> }</span> };

    html! {
        <section class="example" aria-label={text.example}>
            <span>{text.example_secret}</span>{tiles([2, 6, 4])}
            <span>{text.example_guess}</span>{tiles([2, 4, 7])}
            <p><i class="hit" />{text.example_hit}</p>
            <p><i class="blow" />{text.example_blow}</p>
        </section>
    }
}
