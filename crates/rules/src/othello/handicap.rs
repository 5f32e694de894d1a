//! The Japanese handicap: the weaker player takes Black and is given corners, and White moves first.

use super::{Colour, Position};

/// In the order in which they are given: top left, bottom right, top right, bottom left.
const CORNERS: [usize; 4] = [0, 63, 7, 56];
pub const LARGEST_HANDICAP: u8 = CORNERS.len() as u8;

impl Position {
    /// With no corners, it is the usual start.
    pub fn handicapped(corners: u8) -> Self {
        let given = &CORNERS[..usize::from(corners.min(LARGEST_HANDICAP))];
        let first = if given.is_empty() {
            Colour::Black
        } else {
            Colour::White
        };
        Self::from_fn(first, |square| {
            let gift = given.contains(&square.index()).then_some(Colour::Black);
            gift.or(Self::START.at(square))
        })
    }

    /// How many corners were given, if it is the start of such a game.
    pub fn handicap(&self) -> Option<u8> {
        (1..=LARGEST_HANDICAP).find(|&corners| Self::handicapped(corners) == *self)
    }
}
