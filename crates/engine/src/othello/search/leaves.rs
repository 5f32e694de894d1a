//! Scoring a position without looking ahead.

use super::{Node, Searcher};
use crate::othello::DISC;
use crate::othello::kernel::{Kernel, compiled_for};

/// The network seldom changes the patterns' estimate by more than this.
const USUAL_CORRECTION: i32 = 4 * DISC;

/// When a leaf is worth the network's time.
#[derive(Clone, Copy)]
pub enum Care {
    Always,
    /// Only where the correction is likely to matter to the search.
    NearTheWindow,
    /// For the solver, whose look-aheads only guide it.
    Never,
}

impl<K: Kernel> Searcher<'_, K> {
    /// The patterns' quick opinion of a node whose mover has `moves`.
    #[inline(always)]
    pub(super) fn estimate(&mut self, node: &Node, moves: u64) -> i32 {
        compiled_for!(self.kernel, {
            self.nodes += 1;
            let replies = self.kernel.moves(node.board.passed());
            if moves | replies == 0 {
                node.board.final_lead() * DISC
            } else {
                self.weights
                    .estimate(node.board, &node.features, moves, replies)
            }
        })
    }

    #[inline(always)]
    pub(super) fn evaluate(&mut self, node: &Node, moves: u64, alpha: i32, beta: i32) -> i32 {
        let estimate = self.estimate(node, moves);
        let worthwhile = match self.care {
            Care::Always => true,
            Care::NearTheWindow => {
                (alpha - USUAL_CORRECTION..beta + USUAL_CORRECTION).contains(&estimate)
            }
            Care::Never => false,
        };
        if !worthwhile {
            return estimate;
        }
        compiled_for!(self.kernel, {
            let replies = self.kernel.moves(node.board.passed());
            if moves | replies == 0 {
                estimate
            } else {
                self.weights.refine(estimate, node.board, moves, replies)
            }
        })
    }
}
