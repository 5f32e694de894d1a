//! What one search found out about a position.

use super::{BEYOND_ANY_SCORE, Selectivity};

pub const NO_MOVE: u32 = 64;
/// The depth of a search to the end of the game.
pub const TO_THE_END: u32 = 64;

#[derive(Clone, Copy)]
pub struct Entry {
    pub lower: i32,
    pub upper: i32,
    pub best: u32,
    pub depth: u32,
    pub selectivity: Selectivity,
}

impl Entry {
    #[inline(always)]
    pub fn new(
        score: i32,
        (alpha, beta): (i32, i32),
        best: u32,
        depth: u32,
        selectivity: Selectivity,
    ) -> Self {
        Self {
            lower: if score > alpha {
                score
            } else {
                -BEYOND_ANY_SCORE
            },
            upper: if score < beta {
                score
            } else {
                BEYOND_ANY_SCORE
            },
            best,
            depth,
            selectivity,
        }
    }

    /// The score, if this entry is good enough to stand in for such a search.
    #[inline(always)]
    pub fn settles(
        &self,
        (alpha, beta): (i32, i32),
        depth: u32,
        selectivity: Selectivity,
    ) -> Option<i32> {
        if self.depth < depth || self.selectivity < selectivity {
            None
        } else if self.lower >= beta || self.lower == self.upper {
            Some(self.lower)
        } else {
            (self.upper <= alpha).then_some(self.upper)
        }
    }

    #[inline(always)]
    pub fn pack(self, epoch: u8) -> u64 {
        let ([a, b], [c, d]) = (
            (self.lower as i16).to_le_bytes(),
            (self.upper as i16).to_le_bytes(),
        );
        u64::from_le_bytes([
            a,
            b,
            c,
            d,
            self.best as u8,
            self.selectivity.0,
            self.depth as u8,
            epoch,
        ])
    }

    #[inline(always)]
    pub fn unpack(data: u64) -> Self {
        let [a, b, c, d, best, selectivity, depth, _] = data.to_le_bytes();
        Self {
            lower: i16::from_le_bytes([a, b]).into(),
            upper: i16::from_le_bytes([c, d]).into(),
            best: best.into(),
            depth: depth.into(),
            selectivity: Selectivity(selectivity),
        }
    }
}
