//! 75-ball, 90-ball and word Bingo: one card in a hand, or a whole set in a room.
//!
//! Every card is a [`Face`], and a [`Pattern`] on it is a [`Goal`]: a few [`Mask`]s to fill.

pub mod list;
pub mod scanned;

mod answer_key;
mod card;
mod deck;
mod design;
mod face;
mod goal;
mod marked_card;
mod pattern;
mod round;
mod set_code;
mod size;
mod strip;
mod turns;
mod word_list;

pub use answer_key::AnswerKey;
pub use card::Card;
pub use deck::{CardNumber, Deck, LONGEST_RUN, MOST_CARDS};
pub use design::{Design, Figure};
pub use face::{Ball, Face};
pub use goal::Goal;
pub use marked_card::{FreeCell, MarkedCard, Standing};
pub use pattern::Pattern;
pub use round::{BadCall, Place, Round, Win, places};
pub use set_code::SetCode;
pub use size::Mask;
pub use turns::Turns;
pub use word_list::{ListFault, WordList};

pub type Square = crate::Square<5>;
