use asobiba_rules::othello::{Colour, Position, Square};
use yew::prelude::*;

use super::text::TEXT;
use crate::browser::location;
use crate::games::othello::board::Board;
use crate::games::othello::link::{self, BadLink};
use crate::games::othello::modes::{ANALYSE, modes};
use crate::games::othello::opponent::COLOURS;
use crate::games::othello::scoreboard::{counts_round, link_problem};
use crate::games::othello::text::TEXT as GAME_TEXT;
use crate::i18n::use_text;
use crate::route::RouteProps;
use crate::ui::markup::{button, choice, controls, link_to};
use crate::ui::{GamePage, Status};

enum Edit {
    /// Painting a square with what it holds empties it, so that a slip is mended by tapping again.
    Paint(Square, Option<Colour>),
    Turn(Colour),
    Replace(Position),
}

impl Edit {
    fn applied_to(self, position: Position) -> Position {
        match self {
            Self::Paint(painted, disc) => {
                Position::from_fn(position.turn(), |square| match position.at(square) {
                    held if square == painted => disc.filter(|_| held != disc),
                    held => held,
                })
            }
            Self::Turn(turn) => Position::from_fn(turn, |square| position.at(square)),
            Self::Replace(position) => position,
        }
    }
}

fn shown(draft: &Result<Option<Position>, BadLink>) -> Position {
    draft
        .as_ref()
        .ok()
        .copied()
        .flatten()
        .unwrap_or(Position::START)
}

/// Sets up a position. The address holds it, so a reload or a copied link keeps the work.
#[component]
pub fn EditorPage(RouteProps { route }: &RouteProps) -> Html {
    let (text, game_text) = (use_text(&TEXT), use_text(&GAME_TEXT));
    let (draft, brush) = (use_state(|| link::start(route)), use_state(|| 0usize));
    let problem = draft.as_ref().err().map(|bad| link_problem(bad, game_text));
    let position = shown(&draft);
    let edit = Callback::from(move |edit: Edit| {
        let position = edit.applied_to(shown(&draft));
        location::replace_fragment(&["/othello/edit?", &link::query(&position, &[])].concat());
        draft.set(Ok(Some(position)));
    });
    let (chosen, set_brush) = (*brush, brush.setter());
    let set_brush = Callback::from(move |index| set_brush.set(index));
    let paint = edit.reform(move |square| Edit::Paint(square, COLOURS.get(*brush).copied()));
    let set_turn = edit.reform(|index: usize| Edit::Turn(COLOURS[index]));
    let preset = |label, position| button(label, edit.reform(move |()| Edit::Replace(position)));
    let query = link::query(&position, &[]);
    let stage = Html::from_iter([
        counts_round(
            html! { <Status message={text.editing} {problem} /> },
            &position,
            game_text,
        ),
        html! { <Board {position} waiting=true onplay={paint} /> },
    ]);
    let (black, white) = (game_text.black, game_text.white);
    let children = Html::from_iter([
        choice(text.place, &[black, white, text.nothing], chosen, set_brush),
        choice(
            text.to_move,
            &[black, white],
            position.turn() as usize,
            set_turn,
        ),
        controls(&[
            preset(text.clear, Position::from_fn(Colour::Black, |_| None)),
            preset(text.standard_start, Position::START),
        ]),
        controls(&[
            link_to(
                "button primary",
                text.analyse_position,
                &["#/othello/analyse?", &query],
            ),
            link_to("button", text.play_position, &["#/othello?", &query]),
        ]),
    ]);
    let modes = modes(ANALYSE, game_text);

    html! { <GamePage name="othello" title={game_text.title} {modes} rules={text.editor_help} {stage} {children} /> }
}
