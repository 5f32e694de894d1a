//! What the site remembers: games in progress, finished results, and the backup of both.

pub mod backup;
pub mod pictures;

mod aside;
mod backend;
mod bucket;
mod digest;
pub(crate) mod envelope;
mod fact;
pub(crate) mod finished;
pub(crate) mod growing;
mod history;
mod import;
mod kinds;
mod merge;
mod storage;
mod store;
mod stored;
mod writes;

pub use aside::SetAside;
pub use backend::{Backend, NoRoom};
pub use bucket::Bucket;
pub use digest::Digested;
pub use envelope::{Dated, UNTOUCHED};
pub use fact::Fact;
pub use growing::{Group, Growing};
pub use history::History;
pub use kinds::kind_names;
pub use merge::Merge;
pub use storage::{Batch, Storage};
pub use store::{Store, Trouble};
pub use stored::{Progress, Stored, Subject, Unsaved};
pub use writes::Writes;

pub(crate) use kinds::Entry;
pub(crate) use stored::key_of;
pub(crate) use writes::DISCARDED;
