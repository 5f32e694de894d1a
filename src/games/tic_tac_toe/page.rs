use asobiba_rules::Game;
use asobiba_rules::tic_tac_toe::{IllegalMove, Mark, Outcome};
use yew::prelude::*;

use super::board::{Board, spoken};
use super::model::{Action, Table};
use super::text::TEXT;
use crate::i18n::{fill, use_text};
use crate::saves::use_saved;
use crate::ui::{Choice, GamePage, HistoryButtons, Problem, Status};

const MARKS: [Mark; 2] = [Mark::O, Mark::X];

fn symbol(mark: Mark) -> &'static str {
    ["○", "×"][mark as usize]
}

#[component]
pub fn TicTacToePage() -> Html {
    let text = use_text(&TEXT);
    let table = use_saved("", || Table::new(Mark::O));
    let (session, send) = (&table.session, table.dispatcher());
    let (game, first) = (*session.state(), *session.setup());

    let about = |template, mark| {
        fill(
            template,
            &[&if mark == first { 1 } else { 2 }, &symbol(mark)],
        )
    };
    let (outcome, turn, message) = match game.outcome() {
        None => (
            "playing",
            Some(game.turn().name()),
            about(text.turn, game.turn()),
        ),
        Some(Outcome::Win(mark)) => (mark.name(), None, about(text.wins, mark)),
        Some(Outcome::Draw) => ("draw", None, text.draw.into()),
    };
    let last_move = session.played().last();
    let spoken =
        last_move.map(|square| fill(text.played, &[&spoken(game.turn().other(), text), square]));
    let problem = table.refused.map(|refused| {
        let (code, message) = match refused {
            IllegalMove::Taken => ("taken", text.taken),
            IllegalMove::GameOver => ("game-over", text.game_over),
        };
        Problem {
            code,
            message: message.into(),
            attempt: table.actions(),
        }
    });
    let stage = html! {
        <>
            <Status {outcome} {turn} {message} spoken={spoken.unwrap_or_default()} {problem} />
            <Board {game} onplay={send.reform(Action::Play)} />
        </>
    };

    html! {
        <GamePage name="tic-tac-toe" title={text.title} rules={text.rules} {stage}>
            <HistoryButtons can_undo={session.can_undo()} can_redo={session.can_redo()} onstep={send.reform(Action::Step)} />
            <Choice
                label={text.who_starts}
                options={MARKS.map(|mark| symbol(mark).into()).to_vec()}
                chosen={first as usize}
                onchoose={send.reform(|index| Action::Start(MARKS[index]))}
            />
        </GamePage>
    }
}
