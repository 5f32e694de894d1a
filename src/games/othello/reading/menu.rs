use std::rc::Weak;

use asobiba_play::othello::reading::{Command, Reading};
use asobiba_rules::othello::Square;
use yew::prelude::*;

use super::BOARD;
use super::text::TEXT;
use crate::browser::text::normalise;
use crate::i18n::use_text;
use crate::ui::{Button, MenuGroup, ReformSome, TextField, on_enter, use_menu_closer, use_typed};

/// A control for each of the board's keys. There is nothing on a page with no board.
#[component]
pub fn BoardMenu() -> Html {
    let (text, typed, close_menu) = (use_text(&TEXT), use_typed(), use_menu_closer());
    if BOARD.with_borrow(Weak::upgrade).is_none() {
        return Html::default();
    }
    let board = Callback::from(send);
    let (value, onedit) = (typed.latest(), typed.onedit());
    let goal = move || {
        normalise(&typed.latest())
            .replace(' ', "")
            .parse::<Square>()
            .ok()
    };
    let idle = goal().is_none();
    let go =
        board.reform_some(move |()| goal().inspect(|_| close_menu.emit(())).map(Command::GoTo));
    let commands = [
        (text.next_legal, Command::Step { forwards: true }),
        (text.previous_legal, Command::Step { forwards: false }),
        (text.legal_moves, Command::Read(Reading::LegalMoves)),
        (text.last_move, Command::Read(Reading::LastMove)),
        (text.row, Command::Read(Reading::Row)),
        (text.column, Command::Read(Reading::Column)),
        (text.score, Command::Read(Reading::Score)),
        (text.keys, Command::Read(Reading::Keys)),
    ];
    html! {
        <MenuGroup heading={text.heading}>
            for (label, command) in commands { <Button {label} onpress={board.reform(move |()| command)} /> }
        <div class="go-to" onkeydown={on_enter(&go)}>
                <TextField label={text.go_to} longest=8 {value} {onedit} />
                <Button label={text.go} {idle} onpress={&go} />
            </div>
        </MenuGroup>
    }
}

/// To the board as it is now, since a move may have come while the menu was open.
fn send(command: Command) {
    if let Some(board) = BOARD.with_borrow(Weak::upgrade) {
        board.emit(command);
    }
}
