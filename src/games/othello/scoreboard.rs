//! The disc counts, and the status line between them.

use asobiba_rules::Game;
use asobiba_rules::othello::{Colour, IllegalMove, Position, Square};
use yew::prelude::*;

use super::link::BadLink;
use super::table::{Happening, Line, Table};
use super::text::Text;
use crate::i18n::fill;
use crate::saves::Handle;
use crate::ui::markup::{tag, worded};
use crate::ui::{Problem, Status};

fn last_move(line: &Line) -> Option<(Square, Colour)> {
    let square = *line.played().last()?;
    Some((square, line.state().at(square)?))
}

/// The player who has just had to pass.
pub fn passer(line: &Line) -> Option<Colour> {
    let due = last_move(line).map_or(line.setup().turn(), |(_, mover)| mover.other());
    (due != line.state().turn()).then_some(due)
}

fn message(table: &Table, hint: Option<Square>, text: &Text) -> String {
    let position = table.line().state();
    let mover = text.side(position.turn());
    if let Some(score) = position.outcome() {
        let (more, fewer) = (score.black.max(score.white), score.black.min(score.white));
        let wins = |winner| fill(text.wins, &[&text.side(winner), &more, &fewer]);
        score.winner().map_or(text.draw.into(), wins)
    } else if let Some(square) = hint {
        fill(text.suggestion, &[&mover, &square])
    } else if let Some(passer) = passer(table.line()) {
        fill(text.passed, &[&text.side(passer), &mover])
    } else if table.computer_to_move() {
        fill(text.thinking, &[&mover])
    } else if table.versus && !table.browsing {
        fill(text.your_turn, &[&mover])
    } else {
        fill(text.turn, &[&mover])
    }
}

pub fn link_problem(bad: &BadLink, text: &Text) -> Problem {
    let message = match bad {
        BadLink::Mangled => text.bad_link.into(),
        BadLink::Move(number, written) => fill(text.bad_link_move, &[number, written]),
        BadLink::GameGone => text.game_gone.into(),
    };
    Problem {
        code: "link",
        message,
        attempt: 0,
    }
}

fn refusal(table: &Handle<Table>, text: &Text) -> Option<Problem> {
    let (code, message) = match table.last {
        Happening::Refused(square, IllegalMove::Taken) => ("taken", fill(text.taken, &[&square])),
        Happening::Refused(square, IllegalMove::FlipsNothing) => {
            ("flips-nothing", fill(text.flips_nothing, &[&square]))
        }
        Happening::Refused(_, IllegalMove::GameOver) => ("game-over", text.game_over.into()),
        Happening::OutOfTurn => ("out-of-turn", text.out_of_turn.into()),
        _ => return None,
    };
    Some(Problem {
        code,
        message,
        attempt: table.actions(),
    })
}

pub fn counts_round(status: Html, position: &Position, text: &Text) -> Html {
    let count = |colour: Colour| {
        let to_move = position.turn() == colour && position.outcome().is_none();
        let class = classes!("count", colour.name(), to_move.then_some("to-move"));
        let side = worded("span", "unseen", &format!("{} ", text.side(colour)));
        html! { <p {class}>{side}{position.count(colour)}</p> }
    };
    tag(
        "div",
        "scoreboard",
        &[count(Colour::Black), status, count(Colour::White)],
    )
}

pub fn scoreboard(
    table: &Handle<Table>,
    hint: Option<Square>,
    bad_link: Option<&BadLink>,
    text: &Text,
) -> Html {
    let position = table.line().state();
    let score = position.outcome();
    let outcome = score.map_or("playing", |score| {
        score.winner().map_or("draw", Colour::name)
    });
    let turn = score.is_none().then_some(position.turn().name());
    let spoken = last_move(table.line()).map_or(String::new(), |(square, colour)| {
        let (black, white) = (position.count(Colour::Black), position.count(Colour::White));
        fill(text.played, &[&text.side(colour), &square, &black, &white])
    });
    let problem = refusal(table, text).or(bad_link.map(|bad| link_problem(bad, text)));
    let status = html! { <Status {outcome} {turn} message={message(table, hint, text)} {spoken} {problem} /> };
    counts_round(status, position, text)
}
