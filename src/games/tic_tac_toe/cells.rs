use asobiba_rules::Game;
use asobiba_rules::tic_tac_toe::{Mark, Square, TicTacToe, Verdict};
use yew::prelude::*;

use super::text::{TEXT, Text};
use crate::i18n::use_text;
use crate::ui::{Cell, Grid, ReformSome, cell_name};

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

#[derive(PartialEq, Properties)]
pub struct DrawnMarkProps {
    pub mark: Mark,
}

#[component]
pub fn DrawnMark(DrawnMarkProps { mark }: &DrawnMarkProps) -> Html {
    let strokes: &[&str] = match mark {
        Mark::O => &["M50 22a28 28 0 1 0 .01 0"],
        Mark::X => &["M26 26 74 74", "M74 26 26 74"],
    };
    html! {
        <svg class={classes!("mark", mark.name())} viewBox="0 0 100 100" aria-hidden="true">
            for stroke in strokes { <path d={*stroke} pathLength="1" /> }
        </svg>
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub game: TicTacToe,
    /// The opponent's move, which is drawn a moment late so that it is seen.
    pub reply: Option<Square>,
    #[prop_or_default]
    pub hint: Option<Square>,
    #[prop_or_default]
    pub teaching: bool,
    /// The move isn't the visitor's to make.
    #[prop_or_default]
    pub waiting: bool,
    pub onplay: Callback<Square>,
}

#[component]
pub fn Cells(props: &Props) -> Html {
    let text = use_text(&TEXT);
    let Props {
        game, reply, hint, ..
    } = *props;
    let playing = game.outcome().is_none() && !props.waiting;
    let verdicts = if props.teaching {
        game.verdicts()
    } else {
        Vec::new()
    };
    let cell = |square: Square| {
        let (mark, hinted) = (game.at(square), hint == Some(square));
        let winning = game.winning_lines().any(|line| line.contains(&square));
        let verdict = verdicts
            .iter()
            .find(|(free, _)| *free == square)
            .map(|(_, verdict)| match verdict {
                Verdict::Win => ("prospect win", text.leads_to_win),
                Verdict::Draw => ("prospect", text.leads_to_draw),
                Verdict::Loss => ("prospect loss", text.leads_to_loss),
            });
        let state = mark.map_or(text.empty, |mark| spoken(mark, text));
        let remarks = [
            verdict.map(|(_, word)| word),
            hinted.then_some(text.suggested),
        ];
        let name = cell_name(
            square,
            [state].into_iter().chain(remarks.into_iter().flatten()),
        );
        let label = verdict.map(|(class, word)| html! { <span {class}>{word}</span> });
        Cell {
            state: mark.map_or("empty", Mark::name),
            name,
            class: classes!(
                (playing && mark.is_none()).then_some("playable"),
                winning.then_some("winning"),
                hinted.then_some("suggested"),
                (reply == Some(square)).then_some("reply")
            ),
            content: mark
                .map(|mark| html! { <DrawnMark {mark} /> })
                .or(label)
                .unwrap_or_default(),
            ..Cell::default()
        }
    };
    let centre = |square: Square| format!("{} {}", square.column() * 2 + 1, square.row() * 2 + 1);

    html! {
        <Grid
            label={text.title}
            cells={Square::all().map(cell).collect::<Vec<_>>()}
            columns=3
            start=4
            onpick={props.onplay.reform_some(Square::from_index)}
        >
            <svg class="overlay" viewBox="0 0 6 6" aria-hidden="true">
                for [from, _, to] in game.winning_lines() {
                    <path class="winning-line" d={format!("M{}L{}", centre(from), centre(to))} pathLength="1" />
                }
            </svg>
        </Grid>
    }
}
