//! The games' pages. Each game has a folder and an entry in [`GAMES`], and none imports another.

pub mod bingo;
pub mod hit_and_blow;
pub mod othello;
pub mod random_cell;
pub mod tic_tac_toe;

use asobiba_play::route::Address;
use asobiba_play::saves::{Group, Growing};
use asobiba_play::settings::Language;
use asobiba_play::summary::{Daily, Summarise};
use yew::Html;

use crate::browser::styles;
use crate::part::Load;
use crate::ui::part::with_saves;
use crate::ui::{Drawing, once_loaded};

/// All that the shell knows of a game.
pub struct Listing {
    /// Its name in links, and its class.
    pub page: &'static str,
    pub load: Load<Entry>,
    /// In English, Japanese and Chinese, as the next is.
    pub title: [&'static str; 3],
    pub tagline: [&'static str; 3],
    /// SVG markup from the game's folder.
    pub picture: &'static str,
    /// The saves that a link needs besides [`Growing::of_game`].
    pub more_saves: fn(&Address) -> Option<Group>,
    pub has_records: bool,
    /// It is no game, and is listed last and small.
    pub is_toy: bool,
    /// What else can be done with it, for the home page.
    pub offers: &'static [Offer],
}

pub struct Offer {
    pub label: [&'static str; 3],
    pub drawing: Drawing,
    pub link: &'static str,
}

/// The game itself, which is fetched when it is needed.
pub struct Entry {
    pub styles: &'static [&'static str],
    /// Follows the link, and draws its page.
    pub open: fn(Address) -> Html,
    pub summary: Load<Summarise>,
    pub records: fn() -> Html,
}

impl Listing {
    /// Draws something of the game, once that and its saves have come.
    pub fn draw(
        &self,
        more: Option<Group>,
        draw: impl FnOnce(Entry) -> Html + Clone + 'static,
    ) -> Html {
        let page = self.page;
        let kinds = Growing::of_game(page).chain(more.into_iter().flat_map(Growing::of_group));
        once_loaded(self.load, kinds.collect(), move |entry| {
            styles::add(page, entry.styles);
            draw(entry)
        })
    }

    /// Fetches the game's saves, and the way to sum them up. `None` if either doesn't come.
    pub async fn summariser(&self) -> Option<Summarise> {
        (with_saves(self.load, Growing::of_game(self.page).collect())
            .await?
            .summary)()
        .await
    }

    pub fn link(&self) -> String {
        Address::new(self.page, "").to_string()
    }
}

/// Of the game with that page.
pub fn title(page: &str, language: Language) -> &'static str {
    GAMES
        .iter()
        .find(|game| game.page == page)
        .map_or("", |game| game.title[language as usize])
}

/// Draws a picture of that day's puzzle, if the game with that page has a daily one.
pub fn preview_of(page: &str) -> Option<fn(&Daily, u16) -> Html> {
    match page {
        asobiba_play::hit_and_blow::PAGE => Some(hit_and_blow::preview),
        asobiba_play::othello::PAGE => Some(othello::preview),
        _ => None,
    }
}

pub const GAMES: &[Listing] = &[
    hit_and_blow::LISTING,
    othello::LISTING,
    tic_tac_toe::LISTING,
    bingo::LISTING,
    random_cell::LISTING,
];
