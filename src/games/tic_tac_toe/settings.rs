use asobiba_rules::tic_tac_toe::{Mark, Opponent};
use yew::prelude::*;

use super::board::symbol;
use super::model::Players;
use super::text::Text;
use crate::ui::{Choice, Select};

const MARKS: [Mark; 2] = [Mark::O, Mark::X];

/// The opponent, and who starts. Changing either starts a new game.
pub fn players_choice(players: Players, onchoose: &Callback<Players>, text: &Text) -> Html {
    let (opponent, starters, starter) = match players {
        Players::Two { first } => (0, MARKS.map(symbol), first as usize),
        Players::Computer { level, starts } => {
            (level as usize + 1, [text.you, text.computer], starts.into())
        }
    };
    let choose = |opponent: usize, starter: usize| match opponent.checked_sub(1) {
        None => Players::Two {
            first: MARKS[starter],
        },
        Some(level) => Players::Computer {
            level: Opponent::ALL[level],
            starts: starter == 1,
        },
    };
    // From one level to another, the same side keeps the start.
    let choose_opponent = move |index| {
        choose(
            index,
            if index > 0 && opponent > 0 {
                starter
            } else {
                0
            },
        )
    };

    html! {
        <>
            <Select
                label={text.opponent}
                options={[text.two_players, text.easy, text.medium, text.perfect].map(AttrValue::from).to_vec()}
                chosen={opponent}
                onchoose={onchoose.reform(choose_opponent)}
            />
            <Choice
                label={text.who_starts}
                options={starters.map(AttrValue::from).to_vec()}
                chosen={starter}
                onchoose={onchoose.reform(move |index| choose(opponent, index))}
            />
        </>
    }
}
