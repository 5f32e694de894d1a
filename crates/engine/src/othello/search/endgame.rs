//! The solver, far from the end: worth the main table, and ordering moves by the evaluation.
//!
//! The solver works in whole discs and asks one question: is the final lead above `alpha`?
//! Final leads are even, and so is `alpha`.

use super::entry::{Entry, NO_MOVE, TO_THE_END};
use super::shallow_endgame::MOST_EMPTIES;
use super::{Node, Searcher, Stage};
use crate::othello::DISC;
use crate::othello::board::Squares;
use crate::othello::kernel::{Kernel, compiled_for};
use crate::othello::stability::ceiling_under;

/// With fewer empty squares, looking every move up in the table first costs more than it saves.
const LOOK_AHEAD_EMPTIES: u32 = 14;
/// A move remembered from a search that stopped further than this from the end is ranked like any other.
const TRUSTED_HORIZON: u32 = 14;
/// With fewer, a move is searched too soon for threads to share out.
const SHARED_EMPTIES: u32 = 15;
/// In discs under `alpha`. Where every move is likely to fail, their order hardly matters.
const HOPELESS: i32 = 10;

fn window(alpha: i32) -> (i32, i32) {
    (alpha * DISC, alpha * DISC + 1)
}

impl<K: Kernel> Searcher<'_, K> {
    /// The final lead, found by closing in from a guess; or a bound, if it isn't between the two even limits.
    pub(super) fn final_lead(&mut self, node: &Node, guess: i32, limits: (i32, i32)) -> i32 {
        let (mut lower, mut upper) = limits;
        let is_big = node.board.empties() > SHARED_EMPTIES + 1;
        let mut bound = guess & !1;
        while lower < upper && !self.stopped {
            let alpha = bound.clamp(lower + 2, upper) - 2;
            bound = self.together(is_big, |member| member.solve(node, alpha));
            if bound > alpha {
                lower = bound;
            } else {
                upper = bound;
            }
        }
        upper
    }

    /// In discs.
    pub fn exact_lead(&mut self, node: &Node, guess: i32) -> i32 {
        (self.selectivity, self.care) = (Stage::EXACT.selectivity, Stage::EXACT.care);
        self.final_lead(node, guess, (-64, 64))
    }

    /// Whether the final lead is `lead` or less.
    pub fn is_at_most(&mut self, node: &Node, lead: i32) -> bool {
        lead == 64 || self.solve(node, lead) <= lead
    }

    pub(super) fn solve(&mut self, node: &Node, alpha: i32) -> i32 {
        compiled_for!(self.kernel, {
            let (board, empties) = (node.board, node.board.empties());
            let moves = self.kernel.moves(board);
            if empties <= MOST_EMPTIES {
                return self.solve_shallow(board, moves, board.odd_quadrants(), alpha);
            }
            self.nodes += 1;
            if self.check_for_stop() {
                return alpha;
            }
            if moves == 0 {
                let over = self.kernel.moves(board.passed()) == 0;
                return if over {
                    board.final_lead()
                } else {
                    -self.solve(&node.passed(), -alpha - 2)
                };
            }
            let known = self.table.get(board);
            if let Some(score) =
                known.and_then(|entry| entry.settles(window(alpha), TO_THE_END, self.selectivity))
            {
                return score / DISC;
            }
            if let Some(ceiling) = ceiling_under(board, empties, alpha) {
                return ceiling;
            }
            if let Some(above) = self.probably_above(node, moves, empties, (alpha + 1) * DISC) {
                return alpha + 2 * i32::from(above);
            }
            if empties >= LOOK_AHEAD_EMPTIES
                && let Some(score) = self.known_refutation(node, moves, alpha)
            {
                return score;
            }
            let remembered = known
                .filter(|entry| entry.depth + TRUSTED_HORIZON >= empties)
                .map_or(0, |entry| moves & 1u64.unbounded_shl(entry.best));
            let (best, best_move) = self.solve_moves(node, [remembered, moves ^ remembered], alpha);
            if !self.stopped {
                self.table.put(
                    board,
                    Entry::new(
                        best * DISC,
                        window(alpha),
                        best_move,
                        TO_THE_END,
                        self.selectivity,
                    ),
                );
            }
            best
        })
    }

    /// A move that the table already shows to be good enough.
    #[inline(always)]
    fn known_refutation(&mut self, node: &Node, moves: u64, alpha: i32) -> Option<i32> {
        for square in Squares(moves) {
            let child = node
                .board
                .after(square, self.kernel.flips(node.board, square));
            let known = self
                .table
                .get(child)
                .and_then(|entry| entry.settles(window(-alpha - 2), TO_THE_END, self.selectivity));
            if let Some(reply) = known
                && -reply / DISC > alpha
            {
                return Some(-reply / DISC);
            }
        }
        None
    }

    #[inline(always)]
    fn solve_moves(&mut self, node: &Node, groups: [u64; 2], alpha: i32) -> (i32, u32) {
        let empties = node.board.empties();
        // The bigger the subtrees, the more a good order is worth: one move deeper for every 2.5 squares.
        let mut ranking_depth = empties.saturating_sub(14) * 2 / 5;
        if ranking_depth > 0
            && self.estimate(node, groups[0] | groups[1]) < (alpha - HOPELESS) * DISC
        {
            ranking_depth = ranking_depth.saturating_sub(2);
        }
        let reply_cost = if ranking_depth == 0 {
            2 * DISC
        } else {
            5 * DISC / 4
        };
        let (mut best, mut is_first) = (-64, true);
        for group in groups {
            let mut moves = self.rank(node, group, ranking_depth, alpha * DISC, reply_cost);
            while let Some(square) = moves.next() {
                let child = node.after(square, self.kernel.flips(node.board, square));
                let is_shared = !is_first && empties >= SHARED_EMPTIES;
                let Some(_claim) = self.claim(is_shared, (square, child.board), &mut moves) else {
                    continue;
                };
                is_first = false;
                best = best.max(-self.solve(&child, -alpha - 2));
                if best > alpha {
                    return (best, square);
                }
            }
        }
        (best, NO_MOVE)
    }
}
