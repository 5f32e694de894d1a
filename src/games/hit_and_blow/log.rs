use asobiba_rules::hit_and_blow::Turn;
use yew::prelude::*;

use super::text::Text;

/// The turns, newest first, each followed by `extra` of its index. Hits and Blows differ in shape, not only in colour.
pub fn log(
    turns: &[Turn],
    empty: &'static str,
    extra: &dyn Fn(usize) -> Html,
    text: &Text,
) -> Html {
    let pegs = |class: &'static str, count: u8| (0..count).map(move |_| html! { <i {class} /> });

    html! {
        <section class="log" aria-label={text.log} tabindex="0">
            if turns.is_empty() {
                <p class="muted">{empty}</p>
            } else {
                <ol>
                    for (index, turn) in turns.iter().enumerate().rev() {
                        <li
                            key={index}
                            data-testid="log-line"
                            data-count={(index + 1).to_string()}
                            class={turn.solves().then_some("solved")}
                        >
                            {turn.to_string()}
                            <span class="pegs">
                                {for pegs("hit", turn.reply.hits).chain(pegs("blow", turn.reply.blows))}
                            </span>
                            {extra(index)}
                        </li>
                    }
                </ol>
            }
        </section>
    }
}
