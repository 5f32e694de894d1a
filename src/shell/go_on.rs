use std::cmp::Reverse;

use asobiba_play::saves::Subject;
use asobiba_play::summary::Unfinished;
use yew::prelude::*;

use super::friends::Props;
use super::text::TEXT;
use crate::browser::clock;
use crate::games::GAMES;
use crate::i18n::{fill, use_language, use_text};

/// More would push the games out of sight.
const LATEST: usize = 4;

/// The games that were left unfinished.
#[component]
pub fn GoOn(Props { summaries }: &Props) -> Html {
    let (text, language) = (use_text(&TEXT), use_language());
    let games = GAMES
        .iter()
        .zip(summaries.iter())
        .flat_map(|(listing, summary)| summary.unfinished.iter().map(|game| (listing.page, game)));
    let mut games = Vec::from_iter(games.filter(|(_, game)| game.is_on_offer(clock::now())));
    games.sort_by_key(|(_, game)| Reverse(game.saved_at));
    let so_far = |game: &Unfinished| match game.subject {
        Subject::Game => fill(text.moves_made, &[&game.steps]),
        Subject::BingoCard => fill(text.marks_made, &[&game.steps]),
        Subject::BingoCalls => fill(text.calls_made, &[&game.steps]),
        _ => fill(text.guesses_made, &[&game.steps]),
    };

    html! {
        if !games.is_empty() {
            <section>
                <h2>{text.go_on}</h2>
                <ul class="go-on">
                    for (page, game) in games.iter().take(LATEST) {
                        <li data-testid="unfinished">
                            <a href={game.link.clone()}><b>{text.subject(Some(game.subject), page, language)}</b>{" "}<small>{so_far(game)}</small></a>
                        </li>
                    }
                </ul>
            </section>
        }
    }
}
