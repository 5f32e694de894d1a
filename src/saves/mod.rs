//! What the site remembers: games in progress ([`use_saved`]) and finished results ([`use_records`]).

pub mod backup;

mod aside;
mod changes;
mod envelope;
mod model;
mod records;
mod store;
mod trouble;

pub use aside::{Aside, use_set_aside};
pub use model::{Handle, Model, use_saved};
pub use records::{add_record, add_unfinished_record, remove_record, use_records};
pub use trouble::{Trouble, use_troubles};

use serde::Serialize;
use serde::de::DeserializeOwned;

/// A stored format. Once released it must open in every later release.
pub trait Stored: Serialize + DeserializeOwned + 'static {
    /// The first part of its storage key.
    const KIND: &'static str;
    /// Raise it when an earlier release would misread the data; `Deserialize` must still take the old form.
    const VERSION: u32 = 1;
}

fn key_of(kind: &str, name: &str) -> String {
    [kind, ":", name].concat()
}
