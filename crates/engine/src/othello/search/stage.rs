//! One search of a position's moves, and the series of them that reach a depth or a proof.

use super::Selectivity;
use super::leaves::Care;

/// A search that ends within this many squares of a full board follows its expected line to the end.
const FOLLOW_THROUGH_EMPTIES: u32 = 16;
/// A shallower search would follow the line too blindly.
const FOLLOW_THROUGH_DEPTH: u32 = 9;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stage {
    /// At or beyond the number of empty squares, the solver takes over.
    pub depth: u32,
    pub selectivity: Selectivity,
    pub(super) care: Care,
    /// Each position of the expected line is searched at least this deep, so the line runs to the end of the game.
    /// Late in a game that is worth more than depth everywhere. 0 leaves the line alone.
    pub(super) line_depth: u32,
}

impl Stage {
    pub const EXACT: Self = Self {
        depth: 64,
        selectivity: Selectivity::NONE,
        care: Care::NONE,
        line_depth: 0,
    };

    /// One that cuts nothing also asks the network about every leaf.
    pub fn new(depth: u32, selectivity: Selectivity) -> Self {
        let care = match selectivity {
            Selectivity::NONE => Care::FULL,
            _ => Care::USUAL,
        };
        Self {
            depth,
            selectivity,
            care,
            line_depth: 0,
        }
    }

    /// Ever deeper searches, ending with one of `depth`.
    pub fn deepening(depth: u32, selectivity: Selectivity, empties: u32) -> Vec<Self> {
        let stage = |depth: u32| {
            let follows =
                depth >= FOLLOW_THROUGH_DEPTH && empties <= depth + FOLLOW_THROUGH_EMPTIES;
            Self {
                line_depth: if follows { depth * 3 / 5 } else { 0 },
                ..Self::new(depth, selectivity)
            }
        };
        (2 - depth % 2..=depth).step_by(2).map(stage).collect()
    }

    /// The stages that lead to a proof soonest. A timed search has more of them, to have an answer whenever it stops.
    pub fn towards_proof(empties: u32, timed: bool) -> Vec<Self> {
        let depth = empties.saturating_sub(if timed { 10 } else { 12 }).max(1);
        // Only a timed search may have to answer with one of these, so only it follows their lines through.
        let left = if timed { empties } else { u32::MAX };
        let mut stages = Self::deepening(depth, Selectivity::BOLD, left);
        // Ever surer passes to the end, each with the fewest empty squares at which it pays.
        let passes: &[(u32, u8)] = if timed {
            &[(18, 10), (20, 16), (22, 23)]
        } else {
            &[(23, 10), (19, 17)]
        };
        for &(least_empties, selectivity) in passes {
            if empties >= least_empties {
                stages.push(Self {
                    selectivity: Selectivity(selectivity),
                    ..Self::EXACT
                });
            }
        }
        stages.push(Self::EXACT);
        stages
    }
}
