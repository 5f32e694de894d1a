use std::cell::RefCell;
use std::cmp::Reverse;
use std::rc::Rc;

use asobiba_archive::Query;
use asobiba_play::calendar::date_text;
use asobiba_play::othello::{GameDigest, club};
use asobiba_play::settings::Language;
use asobiba_play::text::joined;
use yew::prelude::*;

use crate::browser::clock::{self, DatePart};
use crate::browser::text::decompose;
use crate::games::othello::text::{TEXT, Text, opening_name, title};
use crate::i18n::{use_language, use_text};

thread_local! {
    /// So that Back from a game returns to the search that found it.
    static LAST_SEARCH: RefCell<String> = const { RefCell::new(String::new()) };
}

/// All that a game can be found by.
fn description(game: &GameDigest, text: &Text, language: Language) -> String {
    let tags = text.with_players(
        game.tags.as_deref().cloned().unwrap_or_default(),
        game.players.clone(),
    );
    let openings = game
        .openings
        .iter()
        .filter_map(|name| club::opening_called(name));
    let day = game.day(clock::day_of);
    let parts = [
        title(&tags),
        tags.date,
        joined(tags.more.into_values(), "\n"),
        date_text(day),
        clock::date_name(day, DatePart::Whole, language.tag()),
        joined(openings.map(|opening| opening_name(opening, language)), " "),
        game.words.clone(),
    ];
    parts.join("\n")
}

/// Gives what is sought, and the places of the games that it finds, the latest first.
#[hook]
pub fn use_search(games: &Rc<Vec<(String, GameDigest)>>) -> (UseStateHandle<String>, Vec<usize>) {
    let (text, language, sought) = (
        use_text(&TEXT),
        use_language(),
        use_state(|| LAST_SEARCH.take()),
    );
    use_effect_with((*sought).clone(), |sought| LAST_SEARCH.set(sought.clone()));
    let query = Query::new(&sought, decompose);
    let descriptions = use_memo((Rc::as_ptr(games), language, query.is_empty()), |_| {
        let described = games.iter().filter(|_| !query.is_empty());
        Vec::from_iter(described.map(|(_, kept)| description(kept, text, language)))
    });
    let days = use_memo(Rc::as_ptr(games), |_| {
        Vec::from_iter(games.iter().map(|(_, game)| game.day(clock::day_of)))
    });
    let is_found = |place: &usize| {
        descriptions
            .get(*place)
            .is_none_or(|words| query.matches(words))
    };
    let mut found: Vec<usize> = (0..games.len()).filter(is_found).collect();
    found.sort_by_key(|&place| Reverse((days[place], games[place].1.at)));
    (sought, found)
}
