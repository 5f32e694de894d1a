use std::rc::Rc;

use asobiba_protocol::othello::{Search, Verdict};
use asobiba_rules::othello::Judgement;
use yew::prelude::*;

use super::analysis::analysis;
use super::graph::graph;
use super::move_list::use_move_list;
use super::pool::{Pool, questions};
use super::review::Review;
use super::text::TEXT;
use crate::games::othello::model::Action;
use crate::games::othello::parts::sends;
use crate::games::othello::table::Table;
use crate::games::othello::text::Text as GameText;
use crate::i18n::use_text;
use crate::saves::Handle;
use crate::ui::markup::{button, controls, tag};

fn toggle(
    label: &'static str,
    class: &'static str,
    pressed: bool,
    onclick: Callback<MouseEvent>,
) -> Html {
    html! { <button {class} aria-pressed={if pressed { "true" } else { "false" }} {onclick}>{label}</button> }
}

/// The move list, with analysis and review when they are asked for.
#[hook]
pub fn use_study(
    table: &Handle<Table>,
    verdict: Option<&Verdict>,
    game_text: &'static GameText,
) -> Html {
    let text = use_text(&TEXT);
    // Kept by position, so that a review that was cancelled, or whose game has gone on, picks up where it was.
    let known = use_mut_ref(Vec::<(Search, Judgement)>::new);
    let redraw = use_force_update();
    let mut open = Vec::new();
    let mut recall = |question: Search| {
        let answer = known
            .borrow()
            .iter()
            .find(|(asked, _)| *asked == question)
            .map(|&(_, judged)| judged);
        if answer.is_none() {
            open.push(question);
        }
        answer
    };
    let (game, second_try) = questions(table);
    let judged: Vec<_> = game.into_iter().map(&mut recall).collect();
    let review = Review {
        table,
        judged: &judged,
        second_try: second_try.and_then(recall),
        text,
        game_text,
    };
    let move_list = use_move_list(table, &judged);

    let known = Rc::clone(&known);
    let onjudge = move |answer| {
        known.borrow_mut().push(answer);
        redraw.force_update();
    };
    let review_class = if table.game_moves().is_empty() {
        "button idle"
    } else {
        "button"
    };
    let toggles = [
        toggle(
            text.analysis,
            "button",
            table.analysing,
            sends(table, Action::ToggleAnalysis),
        ),
        toggle(
            text.review,
            review_class,
            table.reviewing,
            sends(table, Action::ToggleReview),
        ),
    ];
    let (done, moves) = (judged.iter().flatten().count(), judged.len());
    let progress = || {
        let bar = html! { <progress aria-label={text.reviewing} max={moves.to_string()} value={done.to_string()} /> };
        tag(
            "div",
            "review-progress",
            &[bar, button(text.cancel, sends(table, Action::ToggleReview))],
        )
    };

    Html::from_iter(
        [
            Some(controls(&toggles)),
            table
                .analysing
                .then(|| analysis(table.line().state(), verdict, text, game_text)),
            table
                .reviewing
                .then(|| tag("div", "", &[graph(table, &judged, text), review.remark()])),
            (!open.is_empty()).then(|| html! { <Pool {open} {onjudge} /> }),
            (done < moves).then(progress),
            Some(move_list),
            table.reviewing.then(|| review.findings()),
        ]
        .map(Option::unwrap_or_default),
    )
}
