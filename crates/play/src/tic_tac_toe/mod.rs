//! Tic-tac-toe.

mod play;
mod route;
mod score;
mod sticker;
mod stored;

use asobiba_rules::tic_tac_toe::TicTacToe;

pub use play::{Extra, OwnAction, Players};
pub use route::{PAGE, Route};
pub use score::Score;
pub use sticker::KeptSticker;
pub use stored::Save;

use crate::friend::FriendGame;
use crate::saves::Store;
use crate::summary::{Summary, Unfinished};
use crate::versus;

pub type Match = versus::Match<TicTacToe>;
pub type Play = versus::Play<TicTacToe>;
pub type Action = versus::Action<TicTacToe>;

pub fn summary(store: &Store, _today: u16) -> Summary {
    Summary {
        unfinished: Unfinished::of(store, |_, save: &Save| {
            Some((Route::Resume, save.session.played().len()))
        }),
        with_friends: FriendGame::<TicTacToe>::summaries(store),
        ..Summary::default()
    }
}
