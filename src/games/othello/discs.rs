use asobiba_play::othello::study::Analysis;
use asobiba_protocol::othello_study::Basis;
use asobiba_rules::othello::{Colour, Played, Position, Square, transcript};
use yew::prelude::*;

use super::coach::{self, Marks};
use super::reading::{BoardReading, READING_TEXT, use_board_reading};
use super::text::{TEXT, signed};
use crate::browser::{self, focus};
use crate::i18n::{fill, use_text};
use crate::ui::{Cell, Grid, ReformSome};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub position: Position,
    #[prop_or_default]
    pub last_move: Option<Played>,
    /// The board first shows this, and then the moves since.
    #[prop_or_default]
    pub shown_from: Option<Position>,
    #[prop_or_default]
    pub marks: Marks,
    #[prop_or_default]
    pub analysis: Option<Analysis>,
    /// Those that led here, on a screen that has no move list.
    #[prop_or_default]
    pub moves: Option<Vec<Square>>,
    /// The move isn't the visitor's to make, so no square is marked as legal.
    pub waiting: bool,
    /// The keys find the legal moves even then.
    #[prop_or_default]
    pub is_for_study: bool,
    pub onplay: Callback<Square>,
}

/// Brings the board back into view, on a phone, from the controls far under it.
pub fn focus_board() {
    focus::on(
        browser::document()
            .query_selector(".cell[tabindex='0']")
            .ok()
            .flatten(),
    );
}

#[component]
pub fn Discs(props: &Props) -> Html {
    const D4: usize = 27;
    let (text, coach_text) = (use_text(&TEXT), use_text(&coach::TEXT));
    let (position, board, reading_text) = (props.position, use_node_ref(), use_text(&READING_TEXT));
    let legal_moves: Vec<Square> = position.legal_moves().collect();
    let offered = match props.waiting && !props.is_for_study {
        true => Vec::from_iter(props.marks.hint),
        false => legal_moves.clone(),
    };
    let BoardReading {
        onkeydown,
        read_out,
    } = use_board_reading(&board, position, offered, props.last_move);
    let scores = props
        .analysis
        .as_ref()
        .map_or(&[][..], |analysis| &analysis.moves);
    let cell = |square: Square| {
        let disc = position.at(square);
        let legal = !props.waiting && legal_moves.contains(&square);
        let said = text.content(disc, legal);
        let mut cell = Cell {
            state: disc.map_or("empty", Colour::name),
            name: format!("{square}, {said}"),
            class: classes!(legal.then_some("playable")),
            content: html! { if disc.is_some() { <span class="disc" /> } },
            ..Cell::default()
        };
        if let Some(was) = props
            .shown_from
            .map(|before| before.at(square))
            .filter(|&was| was != disc)
        {
            cell.class.push(was.map_or("arriving", |_| "turning"));
        }
        if props
            .last_move
            .is_some_and(|played| played.square == square)
        {
            cell.class.push("last");
            cell.name += text.last_move;
        }
        if let Some(scored) = scores.iter().find(|scored| scored.square == square) {
            let (score, is_proven) = (signed(scored.discs), scored.basis == Basis::Proven);
            cell.name += &fill(
                if is_proven {
                    text.exact_score
                } else {
                    text.rough_score
                },
                &[&score],
            );
            cell.class.push("scored");
            let class = classes!(
                "score",
                (scored.discs == scores[0].discs).then_some("best"),
                is_proven.then_some("exact")
            );
            cell.content = html! { <b {class}>{score}</b> };
        }
        props
            .marks
            .draw(&mut cell, square, &position, coach_text, text);
        cell
    };

    html! {
        <div
            ref={board}
            {onkeydown}
            class={classes!("othello-board", position.turn().name())}
            data-testid={props.moves.as_ref().map(|_| "transcript")}
            data-moves={props.moves.as_deref().map(transcript)}
        >
            <div class="columns" aria-hidden="true">for letter in 'a'..='h' { <span>{letter}</span> }</div>
            <div class="rows" aria-hidden="true">for number in '1'..='8' { <span>{number}</span> }</div>
            <Grid
                label={text.title}
                description={reading_text.press_for_keys}
                cells={Square::all().map(cell).collect::<Vec<_>>()}
                columns=8
                start={D4}
                onpick={props.onplay.reform_some(Square::from_index)}
            />
            {read_out}
        </div>
    }
}
