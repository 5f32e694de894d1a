use asobiba_play::random_cell::{Again, Pick};
use asobiba_rules::random_cell::Square;
use yew::prelude::*;

use super::text::TEXT;
use crate::i18n::{fill, use_text};
use crate::state::use_model;
use crate::ui::{Button, Cell, GamePage, Grid, Status};

#[component]
pub fn RandomCellPage() -> Html {
    let text = use_text(&TEXT);
    let pick = use_model("", |world| Pick::new(&mut world.dice));
    // Counting the picks shows and announces one that lands on the same cell again.
    let picks = pick.actions() + 1;
    let cell = |square: Square| {
        let red = square == pick.0.red;
        Cell {
            state: if red { "red" } else { "empty" },
            name: format!("{square}, {}", if red { text.red } else { text.blank }),
            content: html! { if red { <span key={picks} class="spot">{square.to_string()}</span> } },
            ..Cell::default()
        }
    };
    let play_area = html! {
        <>
            <Status message={fill(text.picked, &[&pick.0.red])} spoken={fill(text.pick_number, &[&picks])} />
            <Grid label={text.title} columns=5 cells={Square::all().map(cell).collect::<Vec<_>>()} />
        </>
    };

    html! {
        <GamePage name="random-cell" title={text.title} rules={vec![text.rules.into()]} {play_area}>
            <div class="controls">
                <Button label={text.again} primary=true onpress={pick.on(|()| Again)} />
            </div>
        </GamePage>
    }
}
