//! Trying first the moves most likely to end a node's search, and to do so cheaply.

use super::{BEYOND_ANY_SCORE, Node, Searcher};
use crate::othello::DISC;
use crate::othello::board::{CORNERS, Squares};
use crate::othello::kernel::Kernel;

/// Moves with their ranks, handed out best first. Most nodes need only one, so they are never sorted.
pub struct RankedMoves {
    /// The rank, above six bits of square.
    keys: [i32; 64],
    count: usize,
    put_off: u64,
}

impl RankedMoves {
    #[inline(always)]
    pub fn new() -> Self {
        Self {
            keys: [0; 64],
            count: 0,
            put_off: 0,
        }
    }

    #[inline(always)]
    pub fn push(&mut self, square: u32, rank: i32) {
        self.keys[self.count] = rank << 6 | square as i32;
        self.count += 1;
    }

    /// The best move that is left, and its rank.
    #[inline(always)]
    pub fn pop(&mut self) -> Option<(u32, i32)> {
        self.count = self.count.checked_sub(1)?;
        let mut best = self.keys[self.count];
        for key in &mut self.keys[..self.count] {
            (best, *key) = (best.max(*key), best.min(*key));
        }
        Some((best as u32 & 63, best >> 6))
    }

    /// Puts a move that was handed out back behind the rest, unless that was already done once.
    #[inline(always)]
    pub fn put_off(&mut self, square: u32) -> bool {
        const BELOW_ANY_RANK: i32 = -(1 << 20);
        let is_first_time = self.put_off & 1 << square == 0;
        if is_first_time {
            self.put_off |= 1 << square;
            self.push(square, BELOW_ANY_RANK - self.put_off.count_ones() as i32);
        }
        is_first_time
    }
}

impl Iterator for RankedMoves {
    type Item = u32;

    #[inline(always)]
    fn next(&mut self) -> Option<u32> {
        Some(self.pop()?.0)
    }
}

/// How many replies there are, a corner counting twice.
#[inline(always)]
fn freedom(replies: u64) -> i32 {
    (replies.count_ones() + (replies & CORNERS).count_ones()) as i32
}

impl<K: Kernel> Searcher<'_, K> {
    /// Ranks each move by a search of `depth`, less `reply_cost` for each reply that it allows.
    #[inline(always)]
    pub(super) fn rank(
        &mut self,
        node: &Node,
        moves: u64,
        depth: u32,
        alpha: i32,
        reply_cost: i32,
    ) -> RankedMoves {
        let mut ranked = RankedMoves::new();
        if moves.count_ones() == 1 {
            ranked.push(moves.trailing_zeros(), 0);
            return ranked;
        }
        // How far a move falls short, or how far it wins, matters little beyond these.
        let floor = (alpha - 8 * DISC).max(-BEYOND_ANY_SCORE);
        let ceiling = (alpha + 24 * DISC).min(BEYOND_ANY_SCORE);
        // Their windows are open, but these searches are no part of the expected line.
        let line_depth = std::mem::take(&mut self.line_depth);
        for square in Squares(moves) {
            let child = node.after(square, self.kernel.flips(node.board, square));
            self.table.prefetch(child.board, self.kernel);
            let replies = self.kernel.moves(child.board);
            let score = match depth {
                0 => -self.estimate(&child, replies),
                _ => -self.search(&child, depth, -ceiling, -floor),
            };
            ranked.push(square, score - reply_cost * freedom(replies));
        }
        self.line_depth = line_depth;
        ranked
    }
}
