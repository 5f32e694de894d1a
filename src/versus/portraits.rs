use asobiba_play::Mood;
use asobiba_play::versus::{Clock, Seat, Seats, Side};
use yew::prelude::*;

use super::clock::ClockFace;
use super::text::TEXT;
use crate::i18n::use_text;
use crate::ui::Animal;

#[derive(Clone, PartialEq)]
pub struct Player {
    /// Such as "Black".
    pub side_name: &'static str,
    /// A person's, if it is known.
    pub name: String,
    /// Their mark, or their disc with its count.
    pub sign: Html,
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub players: [Player; 2],
    pub to_move: Option<Side>,
    #[prop_or(Seats::BOTH_HERE)]
    pub seats: Seats,
    /// In the computer's seat.
    #[prop_or_default]
    pub animal: Option<Animal>,
    /// The animal's. With one the game is being played, and the portraits are as large as the screen allows.
    #[prop_or_default]
    pub mood: Option<Mood>,
    #[prop_or_default]
    pub clock: Option<Clock>,
}

#[component]
pub fn Portraits(props: &Props) -> Html {
    let (text, mood) = (use_text(&TEXT), props.mood.unwrap_or_default());
    let portrait = |side: Side| {
        let (
            Player {
                side_name,
                name,
                sign,
            },
            seat,
        ) = (&props.players[side as usize], props.seats[side]);
        let animal = props.animal.filter(|_| matches!(seat, Seat::Computer(_)));
        let name = match (animal, name.trim()) {
            (Some(animal), _) => animal.name,
            (_, "") if props.seats == Seats::BOTH_HERE => side_name,
            (_, "") => text.seat(seat),
            (_, name) => name,
        };
        html! {
            <p class={classes!("player", (props.to_move == Some(side)).then_some("to-move"))}>
                if let Some(animal) = animal { <span class="portrait">{animal.feeling(mood)}</span> }
                <span class="name">
                    <b>{name}</b>
                    if name != *side_name { <span class="unseen">{", "}{*side_name}{animal.map(|_| text.mood(mood))}</span> }
                    if let Some(clock) = props.clock.clone() { {" "}<ClockFace {clock} {side} side_name={*side_name} /> }
                </span>
                {" "}{sign.clone()}
            </p>
        }
    };
    html! { <div class={classes!("players", props.mood.map(|_| "at-play"))}>{for Side::BOTH.map(portrait)}</div> }
}
