//! Bingo: the single card, and an event with its host, caller and guests.

pub mod broadcast;
pub mod caller;
pub mod event;
pub mod guest;
pub mod hand;
pub mod host;
pub mod live;
pub mod released;
pub mod typed;

mod entry;
mod hall;
mod kind;
mod marking;
mod nicknames;
mod prompts;
mod room_code;
mod route;
mod set;
mod solo;
mod standings;
mod under_way;

use asobiba_rules::Dice;
use asobiba_rules::bingo::Ball;

pub use asobiba_rules::bingo::{CardNumber, Design, Figure};
pub use entry::Unicode;
pub use hall::Hall;
pub use kind::{Kind, LETTERS};
pub use marking::{MarkedCell, Marking};
pub use prompts::Prompts;
pub use room_code::RoomCode;
pub use route::{LinkFault, PAGE, Route, Step};
pub use set::{Pack, Set};
pub use solo::SoloResult;
pub use standings::{Finding, Verdict};
pub use under_way::summary;

/// `None` once the cage is empty.
fn draw(cage: &[Ball], dice: &mut impl Dice) -> Option<Ball> {
    cage.get(dice.below(cage.len())).copied()
}
