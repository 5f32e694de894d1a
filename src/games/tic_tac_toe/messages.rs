//! What the status line says.

use asobiba_rules::Game;
use asobiba_rules::tic_tac_toe::{IllegalMove, Mark, Outcome};
use yew::prelude::*;

use super::board::{spoken, symbol};
use super::model::Table;
use super::text::Text;
use crate::i18n::fill;
use crate::saves::Handle;
use crate::ui::{Problem, Status};

fn message(table: &Table, text: &Text) -> String {
    let (game, computer) = (table.session.state(), table.computer_mark());
    let about = |template, mark: Mark| {
        let player = if mark == *table.session.setup() { 1 } else { 2 };
        fill(template, &[&player, &symbol(mark)])
    };
    match (game.outcome(), computer) {
        (None, None) => about(text.turn, game.turn()),
        (None, Some(_)) => about(text.your_turn, game.turn()),
        (Some(Outcome::Draw), _) => text.draw.into(),
        (Some(Outcome::Win(mark)), None) => about(text.wins, mark),
        (Some(Outcome::Win(mark)), _) if computer == Some(mark) => about(text.computer_wins, mark),
        (Some(Outcome::Win(mark)), _) => about(text.you_win, mark),
    }
}

/// A bad link is mentioned until the visitor does something.
pub fn status(table: &Handle<Table>, bad_link: bool, text: &Text) -> Html {
    let (game, attempt) = (table.session.state(), table.actions());
    let (outcome, turn) = match game.outcome() {
        None => ("playing", Some(game.turn().name())),
        Some(Outcome::Win(mark)) => (mark.name(), None),
        Some(Outcome::Draw) => ("draw", None),
    };
    let spoken = match (table.hint, table.session.played().last()) {
        (Some(square), _) => fill(text.try_cell, &[&square]),
        (_, Some(square)) => fill(text.played, &[&spoken(game.turn().other(), text), square]),
        _ => String::new(),
    };
    let problem = match table.refused {
        Some(IllegalMove::Taken) => Some(("taken", text.taken)),
        Some(IllegalMove::GameOver) => Some(("game-over", text.game_over)),
        None => (bad_link && attempt == 0).then_some(("link", text.bad_link)),
    };
    let problem = problem.map(|(code, message)| Problem {
        code,
        message: message.into(),
        attempt,
    });

    html! { <Status {outcome} {turn} message={message(table, text)} {spoken} {problem} /> }
}
