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
        self.score_leaf(node, moves, |_| false)
    }

    #[inline(always)]
    pub(super) fn evaluate(&mut self, node: &Node, moves: u64, alpha: i32, beta: i32) -> i32 {
        let care = self.care;
        self.score_leaf(node, moves, move |estimate| match care {
            Care::Always => true,
            Care::NearTheWindow => {
                (alpha - USUAL_CORRECTION..beta + USUAL_CORRECTION).contains(&estimate)
            }
            Care::Never => false,
        })
    }

    #[inline(always)]
    fn score_leaf(&mut self, node: &Node, moves: u64, worth_refining: impl Fn(i32) -> bool) -> i32 {
        compiled_for!(self.kernel, {
            self.nodes += 1;
            let (board, replies) = (node.board, self.kernel.moves(node.board.passed()));
            if moves | replies == 0 {
                return board.final_lead() * DISC;
            }
            let estimate = self.weights.estimate(board, &node.features, moves, replies);
            if worth_refining(estimate) {
                self.weights.refine(estimate, board, moves, replies)
            } else {
                estimate
            }
        })
    }
}
