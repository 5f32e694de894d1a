//! A series of matches with a friend who may be there now. docs/protocols.md has the rules and the formats.
//!
//! Each player signs a list of what they have done, which only grows. The game follows from the two lists, so it doesn't
//! matter how, how often or in what order they arrive.

mod course;
mod exchange;
mod game;
mod model;
mod receiving;
mod route;
mod secrets;
mod statement;
mod stored;
mod table;
mod timing;

pub use exchange::{Reach, Reaction};
pub use game::{LiveGame, News};
pub use model::Action;
pub use route::{Route, is_link};
pub use statement::{Offer, Pace};
pub use stored::{Save, summaries};
