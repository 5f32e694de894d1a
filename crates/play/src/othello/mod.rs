//! Othello: the models of Play, Review and Analyse, My games, the school and the club's tools.

pub mod club;
pub mod import;
pub mod my_games;
pub mod play;
pub mod reading;
pub mod review;
pub mod school;
pub mod study;

mod arrival;
mod board;
mod coach;
mod diagram;
mod digest;
mod edit;
mod editor;
mod export;
mod kept;
mod moves_text;
mod record;
mod route;
mod scrutiny;
mod stored;

use asobiba_rules::othello::{Colour, Position};

pub use arrival::stop_clocks;
pub use asobiba_rules::othello::record::Forfeit;
pub use board::{Aids, Board, BoardName, Opponent, Terms};
pub use coach::{Advice, Hint, LINE_SHOWN, Reason, Squares, Theme, Warning, stable_discs};
pub use diagram::{Diagram, Ink};
pub use digest::GameDigest;
pub use edit::Edit;
pub use editor::Stroke;
pub use kept::KeptGame;
pub use record::{GameRecord, Mine, Source, session_of};
pub use route::{BadRoute, LinkFault, LinkedGame, LinkedOpponent, PAGE, Route};

use crate::Cue;
use crate::friend::FriendGame;
use crate::saves::Store;
use crate::summary::{Daily, Summary, Unfinished};
use crate::versus::{self, Seat, Side};

/// Each move is noted with the seat that it was played from: `None` for one from a record, or made in study.
pub type Tree = crate::Tree<Position, Option<Seat>>;
pub type Line = crate::Line<Position, Option<Seat>>;
pub type Refusal = versus::Refusal<Position>;

impl From<Colour> for Side {
    fn from(colour: Colour) -> Self {
        Self::BOTH[colour as usize]
    }
}

impl From<Side> for Colour {
    fn from(side: Side) -> Self {
        [Self::Black, Self::White][side as usize]
    }
}

/// For the move between two positions.
pub(crate) fn disc_cue(before: &Position, after: &Position) -> Cue {
    let flips = after.count(before.turn()) - before.count(before.turn()) - 1;
    Cue::Disc { flips }
}

pub fn summary(store: &Store, today: u16) -> Summary {
    let unfinished = Unfinished::of(store, |name, board: &Board| {
        let name = BoardName::named(name).filter(|name| !name.is_for_study())?;
        Some((Route::Board(name), board.game.line().moves.len()))
    });
    let days = school::Days::read(store);
    let slips = store
        .load(&school::Days::save_name(today))
        .map_or(0, |attempt: school::Attempt| attempt.slips);
    Summary {
        unfinished,
        with_friends: FriendGame::<Position>::summaries(store),
        today: days.today(today),
        daily: Daily {
            slips,
            ..Daily::of(&days.marks, today)
        },
    }
}
