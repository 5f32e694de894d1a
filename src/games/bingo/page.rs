use asobiba_rules::Game;
use asobiba_rules::bingo::{Card, Square, Standing};
use yew::prelude::*;

use super::model::{Action, Hand};
use super::text::TEXT;
use crate::browser::entropy::Entropy;
use crate::i18n::{fill, use_text};
use crate::saves::use_saved;
use crate::ui::{Button, Cell, GamePage, Grid, ReformSome, Status};

const LETTERS: [&str; 5] = ["B", "I", "N", "G", "O"];

#[component]
pub fn CardPage() -> Html {
    let text = use_text(&TEXT);
    let hand = use_saved("", || Hand::new(Card::deal(&mut Entropy)));
    let (card, marks) = (hand.session.setup(), hand.session.state());
    let in_line_missing = |cells, square| {
        marks
            .lines_missing(cells)
            .any(|line| line.contains(&square))
    };

    let cell = |square: Square| {
        let number = card.number(square);
        let needed = !marks.is_marked(square) && in_line_missing(1, square);
        let (state, said) = match number {
            None => ("free", text.marked),
            Some(_) if marks.is_marked(square) => ("marked", text.marked),
            Some(_) => ("open", if needed { text.needed } else { text.open }),
        };
        let face = number.map_or(text.free.into(), |number| number.to_string());
        Cell {
            state,
            name: format!("{} {face}, {said}", LETTERS[usize::from(square.column())]),
            class: classes!(
                needed.then_some("needed"),
                in_line_missing(0, square).then_some("in-line")
            ),
            number,
            content: html! { <span>{face}</span> },
        }
    };
    let (outcome, message) = match marks.outcome() {
        None => ("playing", text.playing.into()),
        Some(Standing::Reach) => ("reach", text.reach.into()),
        Some(Standing::Bingo) => (
            "bingo",
            fill(text.bingo, &[&marks.lines_missing(0).count()]),
        ),
    };
    let stage = html! {
        <>
            <Status {outcome} {message} />
            <div class="bingo-card">
                <div class="letters" aria-hidden="true">
                    for letter in LETTERS { <span>{letter}</span> }
                </div>
                <Grid
                    label={text.card}
                    cells={Square::all().map(cell).collect::<Vec<_>>()}
                    onpick={hand.dispatcher().reform_some(|index| Square::from_index(index).map(Action::Toggle))}
                />
            </div>
        </>
    };

    html! {
        <GamePage name="bingo" title={text.title} rules={text.rules} {stage}>
            <div class="controls">
                <Button label={text.new_card} onpress={hand.dispatcher().reform(|()| Action::Deal(Card::deal(&mut Entropy)))} />
            </div>
        </GamePage>
    }
}
