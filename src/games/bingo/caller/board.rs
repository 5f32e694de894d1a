//! What the room reads: the current call, the board and the calls in order.

use asobiba_rules::bingo::{Ball, Round};
use yew::prelude::*;

use super::text::Text;
use crate::games::bingo::fit;
use crate::games::bingo::set::{LETTERS, Set};
use crate::i18n::fill;
use crate::ui::markup::{div, when};

/// The status line speaks it.
pub fn current(set: &Set, ball: Option<Ball>) -> Html {
    let label = ball.map_or("?".into(), |ball| set.label(ball));
    let fit = set.words.as_ref().map(|_| fit::class(&label));
    html! {
        <div class={classes!("ball", fit)} aria-hidden="true">
            <div class="latest"><small>{ball.and_then(|ball| set.letter(ball))}</small>{label}</div>
        </div>
    }
}

pub fn board(set: &Set, round: &Round, text: &Text) -> Html {
    let (turns, calls, balls) = (round.turns(), round.calls(), set.deck().balls());
    let mut cells = Vec::new();
    for ball in 1..=balls {
        if set.words.is_none() && ball % 15 == 1 {
            cells.push(html! { <b>{LETTERS[usize::from(ball / 15)]}</b> });
        }
        let class = turns.of(ball).map(|_| {
            if calls.last() == Some(&ball) {
                "out last"
            } else {
                "out"
            }
        });
        cells.push(html! { <span {class}>{set.label(ball)}</span> });
    }
    let class = if set.words.is_some() {
        "word-board"
    } else {
        "number-board"
    };

    let call = |&ball: &Ball| html! { <li data-testid="call" data-number={ball.to_string()}>{set.label(ball)}</li> };
    let label = fill(text.board, &[&calls.len(), &balls]);

    let parts = vec![
        html! { <div {class} role="img" aria-label={label}>{cells}</div> },
        when(!calls.is_empty(), html! { <h2>{text.calls}</h2> }),
        html! { <ol class="calls">{for calls.iter().map(call)}</ol> },
    ];
    div("called stack", &parts)
}
