use asobiba_rules::Game;
use asobiba_rules::othello::{Colour, IllegalMove};
use yew::prelude::*;

use super::board::Board;
use super::model::{Action, Table};
use super::text::TEXT;
use crate::i18n::{fill, use_text};
use crate::saves::use_saved;
use crate::ui::{GamePage, HistoryButtons, Problem, Status};

#[component]
pub fn OthelloPage() -> Html {
    let text = use_text(&TEXT);
    let table = use_saved("", Table::default);
    let (session, send) = (&table.session, table.dispatcher());
    let (position, last_move) = (*session.state(), session.played().last().copied());
    let mover = position.turn();
    let last_mover = last_move.and_then(|square| position.at(square));

    let (outcome, message) = match position.outcome().map(|score| (score, score.winner())) {
        None if last_mover == Some(mover) => (
            "playing",
            fill(text.passed, &[&text.side(mover.other()), &text.side(mover)]),
        ),
        None => ("playing", fill(text.turn, &[&text.side(mover)])),
        Some((_, None)) => ("draw", text.draw.into()),
        Some((score, Some(winner))) => {
            let (more, fewer) = (score.black.max(score.white), score.black.min(score.white));
            (
                winner.name(),
                fill(text.wins, &[&text.side(winner), &more, &fewer]),
            )
        }
    };
    let turn = position.outcome().is_none().then_some(mover.name());
    let spoken = last_move.zip(last_mover).map(|(square, colour)| {
        let (black, white) = (position.count(Colour::Black), position.count(Colour::White));
        fill(text.played, &[&text.side(colour), &square, &black, &white])
    });
    let problem = table.refused.map(|(square, why)| {
        let (code, template) = match why {
            IllegalMove::Taken => ("taken", text.taken),
            IllegalMove::FlipsNothing => ("flips-nothing", text.flips_nothing),
            IllegalMove::GameOver => ("game-over", text.game_over),
        };
        Problem {
            code,
            message: fill(template, &[&square]),
            attempt: table.actions(),
        }
    });
    let count = |colour: Colour| {
        html! {
            <p class={classes!("count", colour.name(), (turn == Some(colour.name())).then_some("to-move"))}>
                <span class="unseen">{text.side(colour)}{" "}</span>
                {position.count(colour)}
            </p>
        }
    };
    let stage = html! {
        <>
            <div class="scoreboard">
                {count(Colour::Black)}
                <Status {outcome} {turn} {message} spoken={spoken.unwrap_or_default()} {problem} />
                {count(Colour::White)}
            </div>
            <Board {position} {last_move} onplay={send.reform(Action::Play)} />
        </>
    };

    html! {
        <GamePage name="othello" title={text.title} rules={text.rules} {stage}>
            <HistoryButtons can_undo={session.can_undo()} can_redo={session.can_redo()} onstep={send.reform(Action::Step)} />
        </GamePage>
    }
}
