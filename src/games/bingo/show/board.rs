//! What has been called: on the board, and in order.

use asobiba_play::bingo::Kind;
use asobiba_play::bingo::broadcast::Call;
use asobiba_rules::bingo::Ball;
use yew::prelude::*;

use super::View;
use super::text::TEXT;
use crate::games::bingo::ball::hue;
use crate::i18n::{fill, use_text};

/// A quiz has none, as it would give the answers away.
#[component]
pub fn Board(
    View {
        broadcast,
        lettering,
        ..
    }: &View,
) -> Html {
    let text = use_text(&TEXT);
    let (kind, turns, last) = (
        &broadcast.pack().set.kind,
        broadcast.turns(),
        broadcast.balls().pop(),
    );
    let balls = kind.deck().balls();
    let class = match kind {
        _ if broadcast.programme.is_quiz => return Html::default(),
        Kind::Numbers => "number-board",
        Kind::Ninety => "number-board ninety",
        Kind::Words(_) => "word-board",
        Kind::Pictures(_) => "word-board pictures",
    };
    let letter_before = |ball: Ball| {
        kind.letter(ball)
            .filter(|&letter| Some(letter) != kind.letter(ball - 1))
    };
    let look = |ball| {
        turns.of(ball).map(|_| {
            classes!(
                "out",
                hue(kind, ball),
                (last == Some(ball)).then_some("last")
            )
        })
    };

    html! {
        <div {class} role="img" aria-label={fill(text.board, &[&broadcast.state.calls.len(), &balls])}>
            for ball in 1..=balls {
                if let Some(letter) = letter_before(ball) {
                    <b class={hue(kind, ball)}>{letter}</b>
                }
                <span class={look(ball)}>{lettering.of(ball).content.clone()}</span>
            }
        </div>
    }
}

#[component]
pub fn CallsInOrder(
    View {
        broadcast,
        lettering,
        ..
    }: &View,
) -> Html {
    let (text, kind) = (use_text(&TEXT), &broadcast.pack().set.kind);
    let cell = |&ball: &Ball| lettering.of(ball).content.clone();
    let content = |call: &Call| match (&call.question, &call.balls[..]) {
        (None, [ball]) => cell(ball),
        (None, []) => html! { {"?"} },
        (question, balls) => {
            html! { <><span class="asked">{question.clone()}</span>for ball in balls { {" "}<b>{cell(ball)}</b> }</> }
        }
    };
    // Without keys, Yew matches a list from its end, and a new call would redraw them all.
    let item = |(place, call): (usize, &Call)| {
        let ball = call.balls.first();
        html! { <li key={place} class={ball.and_then(|&ball| hue(kind, ball))} data-testid="call" data-number={ball.map(Ball::to_string)}>{content(call)}</li> }
    };

    html! {
        <div class="in-order">
            <ol class="calls" aria-label={text.calls}>{for broadcast.state.calls.iter().enumerate().map(item)}</ol>
        </div>
    }
}
