//! What players see in a position: corners, walls, regions and stable discs, and the ideas behind a move.

mod squares;
mod stable;
mod theme;

pub use squares::{Squares, is_gap};
pub use stable::{newly_stable, stable_discs};
pub use theme::{ENDGAME, Theme};
