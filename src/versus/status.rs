use asobiba_play::Finish;
use asobiba_play::versus::{Portable, Refusal};
use yew::prelude::*;

use super::MatchProps;

use super::text::TEXT;
use crate::i18n::use_text;
use crate::ui::{Problem, Status};

#[derive(PartialEq, Properties)]
pub struct Props<G: Portable> {
    pub of: MatchProps<G>,
    /// The first side and the second, as `data-turn` and `data-outcome` have them.
    pub sides: [&'static str; 2],
    /// The game's own words. With a friend, they are for the visitor's turn and for a game that was played out.
    pub message: String,
    pub spoken: String,
    /// A refusal by the game's own rules, or a fault in the link.
    pub problem: Option<Problem>,
}

#[component]
pub fn MatchStatus<G: Portable>(props: &Props<G>) -> Html {
    let (text, MatchProps { play, friend }) = (use_text(&TEXT), &props.of);
    let (finish, winner) = match friend {
        Some(friend) => (friend.finish, friend.winner),
        None => (play.game.finish(), play.game.winner()),
    };
    let refusal = match play.refused {
        Some(Refusal::GameOver) => Some(("game-over", text.game_over.into())),
        Some(Refusal::OutOfTurn) => Some((
            "out-of-turn",
            friend
                .as_ref()
                .map_or(text.computers_turn.into(), |friend| {
                    friend.out_of_turn.clone()
                }),
        )),
        _ => None,
    };
    let problem = refusal.map(|(code, message)| Problem {
        code,
        message,
        attempt: play.actions(),
    });
    html! {
        <Status
            outcome={finish.map_or("playing", |_| winner.map_or("draw", |side| props.sides[side as usize]))}
            turn={play.game.to_move().map(|side| props.sides[side as usize])}
            is_loss={finish == Some(Finish::Lost)}
            message={friend.as_ref().and_then(|friend| friend.status.clone()).unwrap_or(props.message.clone())}
            spoken={props.spoken.clone()}
            problem={problem.or(props.problem.clone())}
            onbringback={play.bring_back()}
        />
    }
}
