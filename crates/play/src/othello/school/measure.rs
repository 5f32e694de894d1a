//! What a lesson asks its pupil to count, so that an answer is met in the lesson's own terms.

use asobiba_rules::Game;
use asobiba_rules::othello::shape::{is_gap, newly_stable};
use asobiba_rules::othello::{Position, Square};
use serde::Deserialize;

use crate::othello::Squares;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Measure {
    /// The discs that a move flips.
    Flips,
    /// Those of them that still touch an empty square.
    Exposed,
    /// The stable discs that it gains.
    Stable,
    /// The opponent's moves after it.
    Replies,
    /// The discs that it flips, where an exercise has marked a wall.
    Wall,
    /// Where the opponent can then wedge in, or flip the mover's discs along an edge.
    Edge,
}

impl Measure {
    /// The squares that are counted. There are none for an illegal move.
    pub fn of(self, before: &Position, square: Square) -> Squares {
        let Ok(after) = before.play(square) else {
            return Squares::NONE;
        };
        let (mover, opponent) = (before.turn(), before.turn().other());
        let flipped = Squares::discs(before, opponent) & Squares::discs(&after, mover);
        match self {
            Self::Flips | Self::Wall => flipped,
            Self::Exposed => flipped & Squares::frontier(&after, mover),
            Self::Stable => newly_stable(before, &after, mover),
            Self::Replies => Squares::moves(&after, opponent),

            Self::Edge => {
                let flips_edge =
                    |reply| Self::Flips.of(&after, reply) & Squares::EDGES != Squares::NONE;
                let replies = Squares::moves(&after, opponent).iter();
                replies
                    .filter(|&reply| is_gap(&after, reply, mover) || flips_edge(reply))
                    .collect()
            }
        }
    }
}

/// In how many directions a move flips.
pub fn directions(before: &Position, square: Square) -> u32 {
    (Measure::Flips.of(before, square) & Squares::from(square).grown()).count()
}
