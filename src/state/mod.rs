//! Hooks that join components to `asobiba-play`, and run the effects that its actions return.

mod inquiry;
mod jobs;
mod model;
mod records;
mod store;
mod visit;

pub use inquiry::use_inquiry;
pub use jobs::{Perform, Running};
pub use model::{Handle, use_model};
pub use records::{use_records, use_stored};
pub use store::{TROUBLES, change_store, read_store, world};
pub use visit::{Visit, use_visit};
