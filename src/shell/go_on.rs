use asobiba_play::Unfinished;
use asobiba_play::saves::Subject;
use yew::prelude::*;

use super::text::TEXT;
use crate::browser::storage::ANY_KIND;
use crate::i18n::{fill, use_text};
use crate::state::use_stored_with;

/// More would push the shelf of games out of sight.
const LATEST: usize = 4;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub today: u16,
}

/// The games that were left unfinished. It reads the date once, so it is keyed by that.
#[component]
pub fn GoOn(&Props { today }: &Props) -> Html {
    let text = use_text(&TEXT);
    let games = use_stored_with(ANY_KIND, today, Unfinished::all);
    let so_far = |game: &Unfinished| match game.subject {
        Subject::Othello | Subject::TicTacToe => fill(text.moves_made, &[&game.steps]),
        Subject::BingoCard => fill(text.marks_made, &[&game.steps]),
        _ => fill(text.guesses_made, &[&game.steps]),
    };

    html! {
        if !games.is_empty() {
            <section>
                <h2>{text.go_on}</h2>
                <ul class="go-on">
                    for game in games.iter().take(LATEST) {
                        <li data-testid="unfinished">
                            <a href={game.route.to_string()}><b>{text.subject(Some(game.subject))}</b>{" "}<small>{so_far(game)}</small></a>
                        </li>
                    }
                </ul>
            </section>
        }
    }
}
