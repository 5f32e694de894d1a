//! What the host types and chooses, and the set that it makes.

mod choices;
mod draft;
mod settings;
mod stored;
mod used_set;

pub use choices::{Contents, Layout, Pace, Paper};
pub use draft::{Draft, ListReview, check_list};
pub use settings::{Action, HostSettings, Replaced};
pub use used_set::UsedSet;
