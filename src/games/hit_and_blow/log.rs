use asobiba_rules::hit_and_blow::{Rules, Turn};
use yew::prelude::*;

use super::text::{TEXT, Text};
use crate::i18n::{fill, use_text};

/// What the status line says of a game in play.
pub fn latest_reply(rules: Rules, turns: &[Turn], text: &Text) -> String {
    match turns.last() {
        Some(turn) => fill(
            text.replied,
            &[&turn.guess, &turn.reply.hits, &turn.reply.blows],
        ),
        None => fill(text.prompt, &[&rules.length(), &rules.lowest_digit()]),
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub turns: Vec<Turn>,
}

/// The turns, newest first. Hits and Blows differ in shape, not only in colour.
#[component]
pub fn Log(Props { turns }: &Props) -> Html {
    let text = use_text(&TEXT);
    let pegs = |class: &'static str, count: u8| (0..count).map(move |_| html! { <i {class} /> });

    html! {
        <section class="log" aria-label={text.log} tabindex="0">
            if turns.is_empty() {
                <p class="muted">{text.log_empty}</p>
            } else {
                <ol>
                    for (index, turn) in turns.iter().enumerate().rev() {
                        <li key={index} data-testid="log-line" data-count={(index + 1).to_string()} class={turn.solves().then_some("solved")}>
                            {turn.to_string()}
                            <span class="pegs">{for pegs("hit", turn.reply.hits).chain(pegs("blow", turn.reply.blows))}</span>
                        </li>
                    }
                </ol>
            }
        </section>
    }
}
