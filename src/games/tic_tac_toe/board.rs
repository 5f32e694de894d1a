use asobiba_rules::Game;
use asobiba_rules::tic_tac_toe::{Mark, Square, TicTacToe};
use yew::prelude::*;

use super::text::{TEXT, Text};
use crate::i18n::use_text;
use crate::ui::{Cell, Grid, ReformSome};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub game: TicTacToe,
    pub onplay: Callback<Square>,
}

/// A word for screen readers, which read ○ and × poorly.
pub fn spoken(mark: Mark, text: &Text) -> &'static str {
    match mark {
        Mark::O => text.nought,
        Mark::X => text.cross,
    }
}

fn drawing(mark: Mark) -> Html {
    let strokes: &[&str] = match mark {
        Mark::O => &["M50 22a28 28 0 1 0 .01 0"],
        Mark::X => &["M26 26 74 74", "M74 26 26 74"],
    };
    html! {
        <svg class="mark" viewBox="0 0 100 100" aria-hidden="true">
            for stroke in strokes { <path d={*stroke} pathLength="1" /> }
        </svg>
    }
}

#[component]
pub fn Board(&Props { game, ref onplay }: &Props) -> Html {
    let text = use_text(&TEXT);
    let playing = game.outcome().is_none();
    let cell = |square: Square| {
        let mark = game.at(square);
        let winning = game.winning_lines().any(|line| line.contains(&square));
        Cell {
            state: mark.map_or("empty", Mark::name),
            name: format!(
                "{square}, {}",
                mark.map_or(text.empty, |mark| spoken(mark, text))
            ),
            class: classes!(
                (playing && mark.is_none()).then_some("playable"),
                winning.then_some("winning")
            ),
            content: mark.map(drawing).unwrap_or_default(),
            ..Cell::default()
        }
    };
    let centre = |square: Square| format!("{} {}", square.column() * 2 + 1, square.row() * 2 + 1);

    html! {
        <Grid
            label={text.title}
            cells={Square::all().map(cell).collect::<Vec<_>>()}
            start=4
            onpick={onplay.reform_some(Square::from_index)}
        >
            <svg class="overlay" viewBox="0 0 6 6" aria-hidden="true">
                for [from, _, to] in game.winning_lines() {
                    <path class="winning-line" d={format!("M{}L{}", centre(from), centre(to))} pathLength="1" />
                }
            </svg>
        </Grid>
    }
}
