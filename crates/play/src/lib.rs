//! What a visitor does with the games: models, routes, stored forms and the backup's merge.
//!
//! There is no browser, clock or entropy here. An action goes to a [`Model`] through a [`Driver`],
//! which returns the [`Effects`] for the page to run.

pub mod bingo;
pub mod calendar;
pub mod friend;
pub mod hit_and_blow;
pub mod live;
pub mod othello;
pub mod random_cell;
pub mod route;
pub mod saves;
pub mod settings;
pub mod summary;
pub mod text;
pub mod tic_tac_toe;
pub mod versus;
pub mod voice;

mod cue;
mod driver;
mod ending;
mod job;
mod link_code;
mod model;
mod mood;
mod query;
mod recall;
mod tree;
mod world;

pub use cue::Cue;
pub use driver::{Driver, Effects};
pub use ending::{Feat, Finish, Outcome, Rank, Star, Tally};
pub use job::{Job, Question, Reply, Work};
pub use model::{Context, Model};
pub use mood::Mood;
pub use query::Query;
pub use recall::Recall;
pub use tree::{Branch, Line, Tree};
pub use world::{Chance, World};
