use asobiba_rules::othello::{Colour, Position, Square};
use yew::prelude::*;

use super::text::TEXT;
use crate::i18n::use_text;
use crate::ui::{Cell, Grid, ReformSome};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub position: Position,
    pub last_move: Option<Square>,
    pub onplay: Callback<Square>,
}

#[component]
pub fn Board(
    &Props {
        position,
        last_move,
        ref onplay,
    }: &Props,
) -> Html {
    const D4: usize = 27;
    let text = use_text(&TEXT);
    let legal_moves: Vec<Square> = position.legal_moves().collect();
    let cell = |square: Square| {
        let (disc, legal, last) = (
            position.at(square),
            legal_moves.contains(&square),
            last_move == Some(square),
        );
        let said = match disc {
            Some(Colour::Black) => text.black_disc,
            Some(Colour::White) => text.white_disc,
            None if legal => text.legal,
            None => text.empty,
        };
        Cell {
            state: disc.map_or("empty", Colour::name),
            name: format!("{square}, {said}{}", if last { text.last_move } else { "" }),
            class: classes!(legal.then_some("playable"), last.then_some("last")),
            content: html! { if disc.is_some() { <span class="disc" /> } },
            ..Cell::default()
        }
    };

    html! {
        <div class={classes!("othello-board", position.turn().name())}>
            <div class="columns" aria-hidden="true">for letter in 'a'..='h' { <span>{letter}</span> }</div>
            <div class="rows" aria-hidden="true">for number in '1'..='8' { <span>{number}</span> }</div>
            <Grid
                label={text.title}
                cells={Square::all().map(cell).collect::<Vec<_>>()}
                start={D4}
                onpick={onplay.reform_some(Square::from_index)}
            />
        </div>
    }
}
