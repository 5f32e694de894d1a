//! Scoring a position, or its moves, without looking further ahead.

use super::ordering::RankedMoves;
use super::{BEYOND_ANY_SCORE, Node, Searcher};
use crate::othello::DISC;
use crate::othello::board::{Board, C_SQUARES, CORNERS, Squares, X_SQUARES};
use crate::othello::kernel::{Kernel, compiled_for};

/// A leaf is worth the network's time if the patterns' estimate is this near to the window, in score units.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Care(Option<i32>);

impl Care {
    pub const FULL: Self = Self(Some(2 * BEYOND_ANY_SCORE));
    /// The network seldom corrects by more.
    pub const USUAL: Self = Self(Some(7 * DISC));
    /// For the solver, whose look-aheads only guide it.
    pub const NONE: Self = Self(None);

    #[inline(always)]
    fn covers(self, estimate: i32, alpha: i32, beta: i32) -> bool {
        self.0
            .is_some_and(|reach| (alpha - reach..beta + reach).contains(&estimate))
    }
}

impl<K: Kernel> Searcher<'_, K> {
    /// The patterns' quick opinion of a node whose mover has `moves`.
    #[inline(always)]
    pub(super) fn estimate(&mut self, node: &Node, moves: u64) -> i32 {
        compiled_for!(self.kernel, {
            self.nodes += 1;
            node.estimate(self.kernel, self.weights, moves)
        })
    }

    /// The estimate as the network corrects it.
    #[inline(always)]
    fn refine(&self, board: Board, estimate: i32) -> i32 {
        compiled_for!(self.kernel, {
            self.weights.refine(self.kernel, estimate, board)
        })
    }

    /// The whole evaluation's opinion.
    pub fn first_impression(&mut self, node: &Node) -> i32 {
        let estimate = self.estimate(node, self.moves(node.board));
        self.refine(node.board, estimate)
    }

    #[inline(always)]
    pub(super) fn evaluate(&mut self, node: &Node, moves: u64, alpha: i32, beta: i32) -> i32 {
        let estimate = self.estimate(node, moves);
        if self.care.covers(estimate, alpha, beta) {
            self.refine(node.board, estimate)
        } else {
            estimate
        }
    }

    /// The best score after one move. The network sees the likeliest moves first, so that it is spared the rest.
    #[inline(always)]
    pub(super) fn best_evaluation(
        &mut self,
        node: &Node,
        moves: u64,
        alpha: i32,
        beta: i32,
    ) -> i32 {
        let (mut best, mut doubtful) = (-BEYOND_ANY_SCORE, RankedMoves::new());
        let beside_corners = C_SQUARES | X_SQUARES;
        for group in [CORNERS, !(CORNERS | beside_corners), beside_corners] {
            for square in Squares(moves & group) {
                let child = node.after(square, self.kernel.flips(node.board, square));
                let estimate = -self.estimate(&child, self.kernel.moves(child.board));
                if !self.care.covers(estimate, alpha.max(best), beta) {
                    best = best.max(estimate);
                } else if estimate >= beta {
                    best = best.max(-self.refine(child.board, -estimate));
                } else {
                    doubtful.push(square, estimate);
                }
                if best >= beta {
                    return best;
                }
            }
        }
        while let Some((square, estimate)) = doubtful.pop() {
            if best >= beta || !self.care.covers(estimate, alpha.max(best), beta) {
                return best.max(estimate);
            }
            let child = node
                .board
                .after(square, self.kernel.flips(node.board, square));
            best = best.max(-self.refine(child, -estimate));
        }
        best
    }
}
