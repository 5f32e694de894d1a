use super::shape::Squares;
use super::{Colour, Position, Square};

/// A move, and what it did.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Played {
    pub mover: Colour,
    pub square: Square,
    pub flipped: Squares,
}

impl Played {
    /// `positions` are a game's start and then one after each move, as far as it has come.
    pub fn last_of(positions: &[Position]) -> Option<Self> {
        let [before, after] = positions.last_chunk()?;
        let mover = before.turn();
        let gained = Squares::discs(after, mover) - Squares::discs(before, mover);
        Some(Self {
            mover,
            square: (gained & Squares::empty(before)).first()?,
            flipped: gained - Squares::empty(before),
        })
    }
}
