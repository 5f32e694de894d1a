use std::rc::Rc;

use asobiba_protocol::othello::{Search, Verdict};
use asobiba_rules::othello::Judgement;
use yew::prelude::*;

use super::analysis::analysis;
use super::graph::graph;
use super::move_list::MoveList;
use super::pool::{Pool, questions};
use super::review::Review;
use super::text::TEXT;
use crate::games::othello::model::{Action, Table};
use crate::games::othello::text::TEXT as GAME_TEXT;
use crate::i18n::use_text;
use crate::saves::Handle;
use crate::ui::Button;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub table: Handle<Table>,
    pub analysis: Option<Rc<Verdict>>,
}

/// The move list, with analysis and review when they are asked for.
#[component]
pub fn Study(
    Props {
        table,
        analysis: verdict,
    }: &Props,
) -> Html {
    let (text, game_text) = (use_text(&TEXT), use_text(&GAME_TEXT));
    // Kept by position, so that a cancelled review, or one of a game that has gone on, picks up where it was.
    let known = use_mut_ref(Vec::<(Search, Judgement)>::new);
    let redraw = use_force_update();
    let recall = |question: &Search| {
        let known = known.borrow();
        known
            .iter()
            .find(|(asked, _)| asked == question)
            .map(|&(_, judged)| judged)
    };

    let reviewing = table.reviewing && !table.game_moves().is_empty();
    let (game, second_try) = if reviewing {
        questions(table)
    } else {
        Default::default()
    };
    let judged: Vec<_> = game.iter().map(recall).collect();
    let open: Vec<Search> = game
        .iter()
        .chain(&second_try)
        .filter(|asked| recall(asked).is_none())
        .copied()
        .collect();
    let review = Review {
        table,
        judged: &judged,
        second_try: second_try.as_ref().and_then(recall),
        text,
        game_text,
    };
    let done = judged.iter().flatten().count();
    let onjudge = {
        let known = Rc::clone(&known);
        move |answer| {
            known.borrow_mut().push(answer);
            redraw.force_update();
        }
    };
    let send = table.dispatcher();
    let toggle = |label: &'static str, pressed: bool, idle: bool, action: fn() -> Action| {
        let (class, pressed) = (
            classes!("button", idle.then_some("idle")),
            if pressed { "true" } else { "false" },
        );
        let send = send.clone();
        let onclick = move |_| {
            if !idle {
                send.emit(action());
            }
        };
        html! { <button {class} aria-pressed={pressed} {onclick}>{label}</button> }
    };

    html! {
        <>
            <div class="controls">
                {toggle(text.analysis, table.analysing, false, || Action::ToggleAnalysis)}
                {toggle(text.review, reviewing, table.game_moves().is_empty(), || Action::ToggleReview)}
            </div>
            if table.analysing { {analysis(table.line().state(), verdict.as_deref(), text, game_text)} }
            if reviewing { <div class="review">{graph(table, &judged, text)}{review.remark()}</div> }
            if !open.is_empty() { <Pool {open} {onjudge} /> }
            if done < judged.len() {
                <div class="review-progress">
                    <progress aria-label={text.reviewing} max={judged.len().to_string()} value={done.to_string()} />
                    <Button label={text.cancel} onpress={send.reform(|()| Action::ToggleReview)} />
                </div>
            }
            <MoveList table={table.clone()} judged={judged.clone()} />
            if reviewing { {review.findings()} }
        </>
    }
}
