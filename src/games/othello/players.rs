use asobiba_play::Mood;
use asobiba_play::versus::{Clock, Seats, Side, TwoSided};
use asobiba_rules::othello::{Colour, Position};
use yew::prelude::*;

use super::text::TEXT;
use crate::i18n::use_text;
use crate::ui::use_animals;
use crate::versus::{Player, Portraits};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub position: Position,
    #[prop_or(Seats::BOTH_HERE)]
    pub seats: Seats,
    /// Black's and White's, or empty.
    #[prop_or_default]
    pub names: [String; 2],
    #[prop_or_default]
    pub clock: Option<Clock>,
    /// See [`Portraits`].
    #[prop_or_default]
    pub mood: Option<Mood>,
    /// Though a side could still move.
    #[prop_or_default]
    pub is_over: bool,
}

/// The two portraits, with their counts.
#[component]
pub fn Players(props: &Props) -> Html {
    let (text, animals) = (use_text(&TEXT), use_animals());
    let player = |side: Side| {
        let colour = Colour::from(side);
        Player {
            side_name: text.side(colour),
            name: props.names[side as usize].clone(),
            sign: html! { <b class={classes!("count", colour.name())}>{props.position.count(colour)}</b> },
        }
    };
    html! {
        <Portraits
            players={Side::BOTH.map(player)}
            to_move={props.position.to_move().filter(|_| !props.is_over)}
            seats={props.seats}
            animal={props.seats.computer().map(|(_, level)| animals.at(level))}
            mood={props.mood}
            clock={props.clock.clone()}
        />
    }
}
