//! The games. Each has a folder and an entry in [`GAMES`], and none imports another.

mod bingo;
mod hit_and_blow;
mod othello;
mod random_cell;
mod tic_tac_toe;

use std::rc::Rc;

use yew::Html;

use crate::i18n::Language;
use crate::route::Route;

/// What the home page and the router know of a game.
pub struct Listing {
    pub path: &'static str,
    pub title: fn(Language) -> &'static str,
    pub summary: fn(Language) -> &'static str,
    /// SVG markup from the game's folder.
    pub picture: &'static str,
    pub page: fn(Rc<Route>) -> Html,
}

pub static GAMES: [Listing; 5] = [
    hit_and_blow::LISTING,
    tic_tac_toe::LISTING,
    othello::LISTING,
    bingo::LISTING,
    random_cell::LISTING,
];

/// A game's `LISTING`, from its `TEXT`, its `picture.svg` and a function from route to page.
macro_rules! listing {
    ($path:literal, $page:expr) => {
        pub const LISTING: $crate::games::Listing = $crate::games::Listing {
            path: $path,
            title: |language| text::TEXT[language as usize].title,
            summary: |language| text::TEXT[language as usize].summary,
            picture: include_str!("picture.svg"),
            page: $page,
        };
    };
}

use listing;
