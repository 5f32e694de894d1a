//! Giving prizes, and the table of who won what.

mod awards;
mod next;
mod results;
mod text;

pub(super) use awards::Awards;
pub(super) use next::NextPrize;
pub use results::ResultsPage;
