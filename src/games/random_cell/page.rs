use asobiba_rules::random_cell::{RandomCell, Square};
use yew::prelude::*;

use super::text::TEXT;
use crate::browser::entropy::Entropy;
use crate::i18n::{fill, use_text};
use crate::saves::use_saved;
use crate::ui::{Button, Cell, GamePage, Grid, Status};

#[component]
pub fn RandomCellPage() -> Html {
    let text = use_text(&TEXT);
    let pick = use_saved("", || RandomCell::pick(&mut Entropy));
    // Counting the picks shows and announces one that lands on the same cell again.
    let picks = pick.actions() + 1;
    let cell = |square: Square| {
        let red = square == pick.red;
        Cell {
            state: if red { "red" } else { "empty" },
            name: format!("{square}, {}", if red { text.red } else { text.blank }),
            content: html! { if red { <span key={picks} class="spot">{square.to_string()}</span> } },
            ..Cell::default()
        }
    };
    let stage = html! {
        <>
            <Status message={fill(text.picked, &[&pick.red])} spoken={fill(text.pick_number, &[&picks])} />
            <Grid label={text.title} cells={Square::all().map(cell).collect::<Vec<_>>()} />
        </>
    };

    html! {
        <GamePage name="random-cell" title={text.title} rules={text.rules} {stage}>
            <div class="controls">
                <Button label={text.again} primary=true onpress={pick.dispatcher().reform(|()| RandomCell::pick(&mut Entropy))} />
            </div>
        </GamePage>
    }
}
