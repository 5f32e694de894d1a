//! The one component behind every board. It is told its cells, and knows no rules.

use std::fmt::Display;

use gloo_events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

use super::ReformSome;
use crate::browser::{self, focus};

#[derive(Clone, Default, PartialEq)]
pub struct Cell {
    /// The value of `data-state`.
    pub state: &'static str,
    /// The accessible name, which holds the state.
    pub name: String,
    pub class: Classes,
    pub number: Option<u8>,
    /// For a cell that a press marks and unmarks, so that a screen reader tells of the change.
    pub pressed: Option<bool>,
    pub content: Html,
}

/// Like "c1, empty, suggested".
pub fn cell_name<'a>(place: impl Display, words: impl IntoIterator<Item = &'a str>) -> String {
    words
        .into_iter()
        .fold(place.to_string(), |name, word| name + ", " + word)
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub label: AttrValue,
    /// What a screen reader adds as the focus enters.
    #[prop_or_default]
    pub description: Option<&'static str>,
    /// Row by row.
    pub cells: Vec<Cell>,
    pub columns: usize,
    /// Where the cursor starts.
    #[prop_or_default]
    pub start: usize,
    #[prop_or_default]
    pub onpick: Callback<usize>,
    /// Drawn over the cells.
    #[prop_or_default]
    pub children: Html,
}

/// Where a key takes the cursor, if it is a key that moves it.
pub fn moved(
    cursor: usize,
    (columns, rows): (usize, usize),
    event: &KeyboardEvent,
) -> Option<usize> {
    let (column, row) = (cursor % columns, cursor / columns);
    let (last_column, last_row) = (columns - 1, rows - 1);
    let (column, row) = match event.key().as_str() {
        // With Alt, the arrows are the browser's Back and Forward.
        _ if event.alt_key() || event.meta_key() => return None,
        "ArrowLeft" => (column.saturating_sub(1), row),
        "ArrowRight" => (last_column.min(column + 1), row),
        "ArrowUp" => (column, row.saturating_sub(1)),
        "ArrowDown" => (column, last_row.min(row + 1)),
        "Home" => (0, row),
        "End" => (last_column, row),
        _ => return None,
    };
    Some(row * columns + column)
}

fn index_at(event: &Event) -> Option<usize> {
    let cell = event
        .target_dyn_into::<Element>()?
        .closest(".cell")
        .ok()??;
    cell.get_attribute("value")?.parse().ok()
}

fn focus_cell(board: &NodeRef, selector: &str) {
    focus::on(
        board
            .cast::<Element>()
            .and_then(|board| board.query_selector(selector).ok()?),
    );
}

pub fn coordinate(index: usize, columns: usize) -> String {
    format!(
        "{}{}",
        char::from(b'a' + (index % columns) as u8),
        index / columns + 1
    )
}

#[component]
pub fn Grid(props: &Props) -> Html {
    let columns = props.columns;
    let rows = props.cells.len() / columns;
    let board = use_node_ref();
    let cursor = use_state_eq(|| props.start);

    // The arrow keys reach the board without tabbing to it first.
    use_effect_with(board.clone(), |board| {
        let (board, options) = (
            board.clone(),
            EventListenerOptions::enable_prevent_default(),
        );
        let listener = EventListener::new_with_options(
            &browser::document(),
            "keydown",
            options,
            move |event| {
                let event: &KeyboardEvent = event.unchecked_ref();
                if focus::is_idle()
                    && event.key().starts_with("Arrow")
                    && !event.alt_key()
                    && !event.meta_key()
                {
                    event.prevent_default();
                    focus_cell(&board, "[tabindex='0']");
                }
            },
        );
        move || drop(listener)
    });

    let onfocusin = cursor
        .setter()
        .to_callback()
        .reform_some(|event: FocusEvent| index_at(&event));
    let go_to = {
        let board = board.clone();
        Callback::from(move |index: usize| {
            focus_cell(
                &board,
                &format!("[data-cell={}]", coordinate(index, columns)),
            );
        })
    };
    let onclick = props.onpick.reform_some({
        let go_to = go_to.clone();
        move |click: MouseEvent| index_at(&click).inspect(|&index| go_to.emit(index))
    });
    let onkeydown = go_to.reform_some(move |event: KeyboardEvent| {
        moved(index_at(&event)?, (columns, rows), &event).inspect(|_| event.prevent_default())
    });
    let tab_stop = (*cursor).min(props.cells.len() - 1);

    html! {
        <div class="board">
            <div ref={board.clone()} role="grid" aria-label={&props.label} aria-description={props.description} {onclick} {onkeydown} {onfocusin}>
                for row in 0..rows {
                    <div role="row">
                        for index in row * columns..(row + 1) * columns {
                            <GridCell cell={props.cells[index].clone()} {index} {columns} is_tab_stop={index == tab_stop} />
                        }
                    </div>
                }
            </div>
            {props.children.clone()}
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct CellProps {
    cell: Cell,
    index: usize,
    columns: usize,
    is_tab_stop: bool,
}

/// It has no listeners, so that a move draws only the cells that it changes.
#[component]
fn GridCell(props: &CellProps) -> Html {
    let cell = &props.cell;
    html! {
        <div role="gridcell">
            <button
                class={classes!("cell", cell.class.clone())}
                value={props.index.to_string()}
                data-cell={coordinate(props.index, props.columns)}
                data-state={cell.state}
                data-number={cell.number.map(|number| number.to_string())}
                aria-label={cell.name.clone()}
                aria-pressed={cell.pressed.map(|pressed| pressed.to_string())}
                tabindex={if props.is_tab_stop { "0" } else { "-1" }}
            >
                {cell.content.clone()}
            </button>
        </div>
    }
}
