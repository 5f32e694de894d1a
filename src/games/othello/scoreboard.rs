use asobiba_rules::Game;
use asobiba_rules::othello::{Colour, Position};
use yew::prelude::*;

use super::text::TEXT;
use crate::i18n::use_text;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub position: Position,
    /// The status line, which goes between the two counts.
    pub children: Html,
}

#[component]
pub fn Scoreboard(Props { position, children }: &Props) -> Html {
    let text = use_text(&TEXT);
    let [black, white] = [Colour::Black, Colour::White].map(|colour| {
        let to_move = position.turn() == colour && position.outcome().is_none();
        html! {
            <p class={classes!("count", colour.name(), to_move.then_some("to-move"))}>
                <span class="unseen">{text.side(colour)}{" "}</span>{position.count(colour)}
            </p>
        }
    });

    html! { <div class="scoreboard">{black}{children.clone()}{white}</div> }
}
