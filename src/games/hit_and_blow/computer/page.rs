use asobiba_protocol::hit_and_blow::AskHint;
use asobiba_rules::hit_and_blow::{Reply, Rules, Turn};
use yew::prelude::*;

use super::model::{Action, Quiz};
use super::text::TEXT;
use crate::browser::focus;
use crate::games::hit_and_blow::log::log;
use crate::games::hit_and_blow::modes::{COMPUTER, mode_page};
use crate::games::hit_and_blow::rules_choice::rules_choice;
use crate::games::hit_and_blow::text::TEXT as GAME_TEXT;
use crate::i18n::{fill, use_text};
use crate::saves::use_saved;
use crate::ui::{Button, JobNotice, Problem, ReformSome, Status, use_job};

#[component]
pub fn ComputerPage() -> Html {
    let (text, game_text) = (use_text(&TEXT), use_text(&GAME_TEXT));
    let pad = use_node_ref();
    let quiz = use_saved("", || Quiz::new(Rules::BASE));
    let (rules, turns, send) = (quiz.rules, &quiz.turns, quiz.dispatcher());
    let contradictory = rules.secrets_left(turns).is_empty();
    let found = turns.last().filter(|turn| turn.solves() && !contradictory);
    let job = use_job((found.is_none() && !contradictory).then(|| AskHint(rules, turns.clone())));

    let correcting = quiz
        .correcting
        .and_then(|index| Some((index, turns.get(index)?.guess)));
    let next = job
        .answer
        .and_then(|hint| *hint)
        .map(|hint| (turns.len(), hint.guess));
    let (outcome, message) = match (correcting, next, found) {
        (Some((_, guess)), ..) => ("playing", fill(text.correcting, &[&guess])),
        (_, Some((0, guess)), _) => ("playing", fill(text.first_question, &[&guess])),
        (_, Some((_, guess)), _) => ("playing", fill(text.question, &[&guess])),
        (.., Some(turn)) => ("solved", fill(text.found, &[&turn.guess, &turns.len()])),
        _ if contradictory => ("playing", text.stuck.into()),
        _ => ("playing", text.thinking.into()),
    };
    let problem = (contradictory && correcting.is_none()).then(|| Problem {
        code: "contradiction",
        message: text.contradiction.into(),
        attempt: quiz.actions(),
    });
    let asked = correcting.or(next);
    let reply_button = |reply: Reply| {
        let answer =
            move |()| asked.map(|(index, guess)| Action::Answer(index, Turn { guess, reply }));
        html! { <Button label={reply.to_string()} idle={asked.is_none()} onpress={send.reform_some(answer)} /> }
    };
    let change_button = |index: usize| {
        let pad = pad.clone();
        let onclick = send.reform(move |_| {
            focus::on(pad.cast());
            Action::Correct(index)
        });
        let name = fill(text.change_answer, &[&turns[index].guess]);
        let pressed = if quiz.correcting == Some(index) {
            "true"
        } else {
            "false"
        };
        html! { <button class="button" aria-label={name} aria-pressed={pressed} {onclick}>{text.change}</button> }
    };

    let reset = send.reform(move |()| Action::Start(rules));
    let stage = html! {
        <div class="quiz">
            <Status {outcome} {message} {problem} />
            <JobNotice stage={job.stage} retry={job.retry} />
            <div
                ref={&pad}
                class={if rules.four_digits { "replies four" } else { "replies" }}
                role="group"
                aria-label={text.replies}
                tabindex="-1"
            >
                {for rules.replies().into_iter().map(reply_button)}
                <Button label={game_text.reset} primary={found.is_some()} onpress={reset} />
            </div>
            {log(turns, text.log_empty, &change_button, game_text)}
        </div>
    };
    let side = html! { <div class="stack">{rules_choice(rules, &send.reform(Action::Start), game_text)}</div> };

    mode_page(
        COMPUTER,
        fill(text.rules, &[&rules.length(), &rules.lowest_digit()]),
        stage,
        side,
        game_text,
    )
}
