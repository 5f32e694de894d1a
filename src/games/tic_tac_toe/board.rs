use asobiba_rules::Game;
use asobiba_rules::tic_tac_toe::{Mark, Square, Verdict};
use yew::prelude::*;

use super::model::Table;
use super::text::Text;
use crate::ui::{Cell, Grid, ReformSome};

pub fn symbol(mark: Mark) -> &'static str {
    ["○", "×"][mark as usize]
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

pub fn board(table: &Table, onplay: &Callback<Square>, text: &Text) -> Html {
    let game = table.session.state();
    let playing = game.outcome().is_none();
    let verdicts = if table.teaching {
        game.verdicts()
    } else {
        Vec::new()
    };
    let computer_moved = table.computer_mark() == Some(game.turn().other());
    let reply = table.session.played().last().filter(|_| computer_moved);
    let cell = |square: Square| {
        let (mark, hinted) = (game.at(square), table.hint == Some(square));
        let winning = game.winning_lines().any(|line| line.contains(&square));
        let verdict = verdicts
            .iter()
            .find(|(free, _)| *free == square)
            .map(|(_, verdict)| match verdict {
                Verdict::Win => ("prospect win", text.leads_to_win),
                Verdict::Draw => ("prospect", text.leads_to_draw),
                Verdict::Loss => ("prospect loss", text.leads_to_loss),
            });
        let mut name = format!(
            "{square}, {}",
            mark.map_or(text.empty, |mark| spoken(mark, text))
        );
        for word in [
            verdict.map(|(_, word)| word),
            hinted.then_some(text.suggested),
        ]
        .into_iter()
        .flatten()
        {
            name = name + ", " + word;
        }
        let label = verdict.map(|(class, word)| html! { <span {class}>{word}</span> });
        Cell {
            state: mark.map_or("empty", Mark::name),
            name,
            class: classes!(
                (playing && mark.is_none()).then_some("playable"),
                winning.then_some("winning"),
                hinted.then_some("suggested"),
                (reply == Some(&square)).then_some("reply")
            ),
            content: mark.map(drawing).or(label).unwrap_or_default(),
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
