//! A match against a friend who is somewhere else, whichever game it is. Each turn travels as a link that holds it all.

mod game;
mod model;
mod names;
mod receiving;
mod route;
mod stored;
mod turn_link;
mod turns;

pub use game::FriendGame;
pub use model::Action;
pub use names::{LONGEST_NAME, Names, usual_name};
pub use receiving::News;
pub use route::{Fault, Link, Route, is_link, new_game_link};
pub use turns::Turns;

pub(crate) use route::FRIEND;

/// The first part of every such game's storage key.
pub const KIND: &str = "friend";
