//! How hard a search tries.

use super::search::{Selectivity, Stage};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Effort {
    /// Looks `depth` moves ahead, and solves exactly with `exact_from` empty squares or fewer.
    Depth {
        depth: u32,
        exact_from: u32,
    },
    Milliseconds(u32),
}

impl Effort {
    pub const EXACT: Self = Self::Depth {
        depth: 64,
        exact_from: 64,
    };
    pub(super) const HINT: Self = Self::Depth {
        depth: 12,
        exact_from: 18,
    };

    pub(super) fn to_depth(depth: u32) -> Self {
        Self::Depth {
            depth,
            exact_from: 0,
        }
    }

    pub(super) fn stages(self, empties: u32) -> Vec<Stage> {
        match self {
            Self::Depth { depth, exact_from } if empties > exact_from.max(depth) => {
                // Shallow searches are quick anyway, and would lose the most by cutting.
                let selectivity = if depth <= 8 {
                    Selectivity::NONE
                } else {
                    Selectivity::STEADY
                };
                Stage::deepening(depth.max(1), selectivity, empties)
            }
            Self::Depth { .. } => Stage::towards_proof(empties, false),
            Self::Milliseconds(_) => Stage::towards_proof(empties, true),
        }
    }
}
