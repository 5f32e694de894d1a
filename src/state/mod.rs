//! Hooks that join components to `asobiba-play`, and run the effects that its actions return. Nothing else writes to the store.

pub mod database;
pub mod saves;

mod connection;
mod cues;
mod elapsed;
mod jobs;
mod model;
mod records;
mod runner;
mod sound;
mod store;
mod today;
mod visit;

pub use elapsed::use_elapsed;
pub use jobs::WorkStatus;
pub use model::{Handle, use_live_model, use_model, use_query};
pub use records::{use_digests, use_history, use_records, use_stored, use_stored_with};
pub use sound::{use_mute, use_unlocking};
pub use store::{ANY_KIND, TROUBLES, read_store, world};
pub use today::use_today;
pub use visit::{change_saves, follow, use_visit};
