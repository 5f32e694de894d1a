use asobiba_play::calendar::date_text;
use asobiba_play::hit_and_blow::{Attempt, Route, par};
use asobiba_rules::hit_and_blow::Turn;
use yew::prelude::*;

use super::text::TEXT;
use crate::browser::location;
use crate::games::hit_and_blow::text::TEXT as GAME_TEXT;
use crate::i18n::{fill, use_text};
use crate::ui::{DAILY_TEXT, Share};

fn pegs(turn: &Turn) -> String {
    let (hits, blows) = (usize::from(turn.reply.hits), usize::from(turn.reply.blows));
    let others = turn.guess.digits().len() - hits - blows;
    ["🟢".repeat(hits), "🟡".repeat(blows), "⚪".repeat(others)].concat()
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub attempt: Attempt,
}

/// Shares the replies without their guesses, and so says nothing about the secret.
#[component]
pub fn ShareResult(Props { attempt }: &Props) -> Html {
    let (text, title) = (use_text(&TEXT), use_text(&GAME_TEXT).title);
    let share = use_text(&DAILY_TEXT).share;
    let turns = attempt.series().log();
    let result = if attempt.gave_up {
        text.gave_up.into()
    } else {
        fill(text.solved_in, &[&turns.len(), &par(attempt.day)])
    };
    let hints = if attempt.hinted { text.with_hints } else { "" };
    let mut lines = vec![
        format!("{title} {}", date_text(attempt.day)),
        result + hints,
    ];
    lines.extend(turns.iter().map(pegs));
    lines.push(location::full_link(&Route::Daily));

    html! { <Share label={share} content={lines.join("\n")} /> }
}
