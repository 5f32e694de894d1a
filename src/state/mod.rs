//! Hooks that join components to `asobiba-play`, and run the effects that its actions return.

mod cues;
mod elapsed;
mod inquiry;
mod jobs;
mod model;
mod records;
mod sound;
mod store;
mod today;
mod visit;

pub use elapsed::use_elapsed;
pub use inquiry::use_inquiry;
pub use jobs::{Perform, Running};
pub use model::{Handle, use_model};
pub use records::{use_history, use_records, use_stored, use_stored_with};
pub use sound::{use_mute, use_unlocking};
pub use store::{TROUBLES, change_store, read_store, world};
pub use today::{DATE_CHECK_MS, use_today};
pub use visit::{Visit, use_visit};
