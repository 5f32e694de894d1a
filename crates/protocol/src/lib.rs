//! The messages between the page and its workers. They are never stored, and both ends ship together.

pub mod bingo;
pub mod hit_and_blow;
pub mod othello;
pub mod othello_archive;
pub mod othello_records;
pub mod othello_study;

use serde::Serialize;
use serde::de::DeserializeOwned;

/// Workers have no hash in their file names, so one may be left from another release.
/// It refuses a request with another number: raise this when a message changes.
pub const VERSION: u32 = 5;

/// Who answers a request.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Service {
    /// Unique among requests.
    pub name: &'static str,
    /// The binary in `crates/worker`.
    pub program: &'static str,
    /// Once a request is no longer wanted, its worker has so long to finish before it is ended, with all that it has loaded.
    pub patience_ms: u32,
    /// Its worker is ended once it has answered. That alone gives back what a big job took.
    pub ends_worker: bool,
    /// It stops and waits while any other request is for its program.
    pub yields: bool,
}

impl Service {
    pub const ENGINE: &str = "othello-worker";
    const TASKS: &str = "task-worker";

    const fn task(name: &'static str) -> Self {
        Self {
            name,
            program: Self::TASKS,
            patience_ms: 0,
            ends_worker: false,
            yields: false,
        }
    }

    const fn engine(name: &'static str) -> Self {
        Self {
            name,
            program: Self::ENGINE,
            patience_ms: 1000,
            ends_worker: false,
            yields: false,
        }
    }
}

/// A question that a worker answers. Both travel as JSON.
pub trait Request: Serialize + DeserializeOwned + Clone + PartialEq + 'static {
    const SERVICE: Service;
    /// Also the type of the partial answers that come before it.
    type Answer: Clone + Serialize + DeserializeOwned + 'static;

    fn service(&self) -> Service {
        Self::SERVICE
    }
}
