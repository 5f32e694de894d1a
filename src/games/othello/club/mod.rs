//! The opening explorer with the master games, the drill, and scoresheets.

mod cards;
mod continuations;
mod drill;
mod explorer;
mod master_files;
mod masters;
mod mending;
mod repertoire;
mod scoresheet;
mod sheet_editor;
mod text;

pub use cards::full_opening_name;
pub use drill::DrillPage;
pub use explorer::ExplorerPage;
pub use mending::Mending;
pub use scoresheet::ScoresheetPage;
