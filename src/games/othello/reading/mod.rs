//! Reading a board without seeing it, by keys or from the menu.

mod menu;
mod text;
mod words;

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use asobiba_play::othello::reading::{BoardKeys, Command, next_legal_move};
use asobiba_rules::othello::{Played, Position, Square};
use gloo_timers::callback::Timeout;
pub use menu::BoardMenu;
pub use text::TEXT as READING_TEXT;
use web_sys::Element;
use yew::prelude::*;

use super::text::TEXT as GAME_TEXT;
use crate::browser::focus;
use crate::i18n::use_text;
use crate::ui::ReformSome;

/// A screen reader misses what changes in the very moment that the menu closes.
const AFTER_MENU_MS: u32 = 150;

thread_local! {
    /// Commands the board that is on the page.
    static BOARD: RefCell<Weak<Callback<Command>>> = RefCell::default();
}

pub struct BoardReading {
    pub onkeydown: Callback<KeyboardEvent>,
    /// Goes inside the board.
    pub read_out: Html,
}

fn cell(board: &NodeRef, selector: &str) -> Option<Element> {
    board.cast::<Element>()?.query_selector(selector).ok()?
}

/// Keys can come faster than the board is drawn, so the focus is asked first.
fn cursor(board: &NodeRef) -> Option<Square> {
    let cursor = cell(board, ".cell:focus").or_else(|| cell(board, ".cell[tabindex='0']"));
    cursor?.get_attribute("data-cell")?.parse().ok()
}

/// What was read out stays until the next key or move. `offered` are the moves that the visitor is asked to choose from.
#[hook]
pub fn use_board_reading(
    board: &NodeRef,
    position: Position,
    offered: Vec<Square>,
    last_move: Option<Played>,
) -> BoardReading {
    let (text, game_text) = (use_text(&text::TEXT), use_text(&GAME_TEXT));
    let (said, keys, count) = (
        use_state_eq(|| None),
        use_mut_ref(BoardKeys::default),
        use_mut_ref(|| 0u32),
    );
    let say = said.setter();
    use_effect_with(position, {
        let say = say.clone();
        move |_| say.set(None)
    });

    let obey = {
        let (board, say) = (board.clone(), say.clone());
        Callback::from(move |command| {
            let Some(cursor) = cursor(&board) else { return };
            let goal = match command {
                Command::GoTo(square) => Some(square),
                Command::Step { forwards } => next_legal_move(&offered, cursor, forwards),
                Command::Read(_) => None,
            };
            focus::on(cell(
                &board,
                &format!("[data-cell={}]", goal.unwrap_or(cursor)),
            ));
            // A cursor that moves is announced by itself.
            if goal.is_none_or(|goal| goal == cursor) {
                let reader = words::Reader {
                    position,
                    offered: &offered,
                    last_move,
                    cursor,
                    text,
                    game_text,
                };
                *count.borrow_mut() += 1;
                say.set(Some((*count.borrow(), reader.answer(command))));
            }
        })
    };
    let from_menu = use_mut_ref(Rc::default);
    let later = obey.clone();
    *from_menu.borrow_mut() = Rc::new(Callback::from(move |command| {
        let obey = later.clone();
        Timeout::new(AFTER_MENU_MS, move || obey.emit(command)).forget();
    }));
    BOARD.set(Rc::downgrade(&from_menu.borrow()));

    let board = board.clone();
    let onkeydown = obey.reform_some(move |event: KeyboardEvent| {
        let is_plain = !(event.ctrl_key() || event.alt_key() || event.meta_key());
        let key: Option<char> = event.key().parse().ok();
        // Shift may be on the way to a digit or a question mark.
        if key.is_some() || event.key() != "Shift" {
            say.set(None);
        }
        let key = key.filter(|&key| is_plain && BoardKeys::takes(key))?;
        event.prevent_default();
        keys.borrow_mut().press(key, cursor(&board)?)
    });
    // The key makes it a new paragraph, so that the same words are spoken again.
    let read_out = html! {
        <div class="read-out" aria-live="polite" data-testid="read-out">
            if let Some((key, words)) = (*said).clone() { <p {key}>{words}</p> }
        </div>
    };
    BoardReading {
        onkeydown,
        read_out,
    }
}
