//! For a club player: the opening explorer with the master games, the drill, and scoresheets.

pub mod drill;
pub mod explorer;
pub mod scoresheet;

mod openings;
mod repertoire;

pub use openings::{MAIN_OPENINGS, family, has_lines_through, named, named_along, opening_called};
pub use repertoire::{DrillLine, LineRecall, Repertoire};

use asobiba_protocol::othello_study::{Probe, Reach, Scope};
use asobiba_rules::Game;
use asobiba_rules::othello::Position;

use self::openings::{chief_opening_after, openings_through};

/// Every move's score from the book, or else from a look that takes a moment.
fn survey_of(position: Position) -> Option<Probe> {
    let probe = Probe {
        position,
        scope: Scope::All,
        reach: Reach::Depth(8),
    };
    position.outcome().is_none().then_some(probe)
}
