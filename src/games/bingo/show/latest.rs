use asobiba_play::bingo::broadcast::Broadcast;
use asobiba_play::settings::Language;
use asobiba_play::text::joined;
use yew::prelude::*;

use super::View;
use super::fitted::Fitted;
use super::text::{TEXT, Text};
use crate::games::bingo::ball::numbered_ball;
use crate::i18n::{use_language, use_text};

/// What was called last, and any answer that has been shown.
fn call_and_answer(broadcast: &Broadcast, text: &Text) -> Option<(String, Option<String>)> {
    let call = broadcast.state.calls.last()?;
    let mut balls = call.balls.clone();
    balls.sort_unstable();
    let cells = (!balls.is_empty())
        .then(|| joined(balls.iter().map(|&ball| broadcast.pack().name(ball)), ", "));
    Some(match &call.question {
        Some(question) => (question.clone(), cells),
        None => (cells.unwrap_or(text.listen.into()), None),
    })
}

/// For a screen reader. It is empty before the first call.
pub fn latest_words(broadcast: &Broadcast, text: &Text) -> String {
    let words = call_and_answer(broadcast, text).map(|(call, answer)| answer.unwrap_or(call));
    words.as_deref().map(as_sentence).unwrap_or_default()
}

/// So that a screen reader pauses after it.
pub fn as_sentence(words: &str) -> String {
    match words.ends_with(['.', '!', '?', '。', '！', '？']) {
        true => words.into(),
        false => format!("{words}."),
    }
}

/// Hidden from screen readers, as the status line speaks it.
#[component]
pub fn LatestCall(
    View {
        broadcast,
        lettering,
        ..
    }: &View,
) -> Html {
    let (text, is_english) = (use_text(&TEXT), use_language() == Language::English);
    let (kind, state) = (&broadcast.pack().set.kind, &broadcast.state);
    let ball = state
        .calls
        .last()
        .and_then(|call| call.balls.first().copied());
    let (call, answer) = call_and_answer(broadcast, text).unwrap_or(("?".into(), None));
    let picture = ball.and_then(|ball| lettering.of(ball).picture.clone());
    let caption = match picture {
        Some(_) => {
            Some(call.clone()).filter(|name| ball.is_some_and(|ball| *name != ball.to_string()))
        }
        None => answer.or(state.nickname.clone().filter(|_| is_english)),
    };
    let has_caption = caption.is_some().then_some("captioned");

    html! {
        <div class={classes!("call", if kind.has_numbers() { "numbered" } else { "plate" }, has_caption)} aria-hidden="true">
            if kind.has_numbers() {
                <div class="ball-place">{numbered_ball(kind, ball)}</div>
            } else if let Some(src) = picture {
                <img class="latest" {src} alt="" />
            } else {
                <Fitted class={classes!("latest", has_caption)} text={call} />
            }
            if let Some(text) = caption {
                <div class="caption" data-testid="caption"><Fitted {text} /></div>
            }
        </div>
    }
}
