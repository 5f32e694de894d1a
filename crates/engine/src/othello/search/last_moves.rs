//! The last four empty squares, which are tried directly instead of generating moves.

use super::Searcher;
use crate::othello::board::Board;
use crate::othello::kernel::{Kernel, NEIGHBOURS, compiled_for, count_last_flips};

const NO_SCORE: i32 = -66;

/// Defines the solver for one number of empty squares. Each row is a move, and the squares that it leaves.
macro_rules! solver {
    ($name:ident, $count:literal, $next:ident, $($square:literal => [$($left:literal),+]),+) => {
        #[inline(always)]
        fn $name(&mut self, mut board: Board, squares: [u32; $count], mut alpha: i32) -> i32 {
            self.nodes += 1;
            let mut sign = 1;
            loop {
                let mut best = NO_SCORE;
                $(if NEIGHBOURS[squares[$square] as usize & 63] & board.opponent != 0 {
                    let flips = self.kernel.flips(board, squares[$square]);
                    if flips != 0 {
                        let child = board.after(squares[$square], flips);
                        best = best.max(-self.$next(child, [$(squares[$left]),+], -alpha - 2));
                        if best > alpha {
                            return sign * best;
                        }
                    }
                })+
                if best != NO_SCORE {
                    return sign * best;
                }
                if sign < 0 {
                    return -board.final_lead();
                }
                (board, alpha, sign) = (board.passed(), -alpha - 2, -1);
            }
        }
    };
}

impl<K: Kernel> Searcher<'_, K> {
    #[inline(always)]
    pub(super) fn solve_four(&mut self, board: Board, odd: u64, alpha: i32) -> i32 {
        compiled_for!(self.kernel, {
            let (mut squares, mut left) = ([0; 4], board.empty());
            for square in &mut squares {
                *square = if left & odd != 0 { left & odd } else { left }.trailing_zeros() & 63;
                left ^= 1 << *square;
            }
            self.try_four(board, squares, alpha)
        })
    }

    // After a move in a pair of squares its partner is the odd one, and so is tried first.
    solver!(try_four, 4, solve_three, 0 => [1, 2, 3], 1 => [0, 2, 3], 2 => [3, 0, 1], 3 => [2, 0, 1]);
    solver!(try_three, 3, try_two, 0 => [1, 2], 1 => [0, 2], 2 => [0, 1]);
    solver!(try_two, 2, try_one, 0 => [1], 1 => [0]);

    #[inline(always)]
    fn solve_three(&mut self, board: Board, squares: [u32; 3], alpha: i32) -> i32 {
        compiled_for!(self.kernel, { self.try_three(board, squares, alpha) })
    }

    #[inline(always)]
    fn try_one(&mut self, board: Board, [square]: [u32; 1], alpha: i32) -> i32 {
        self.nodes += 1;
        let lead = 2 * board.mover.count_ones() as i32 - 63;
        let flipped = count_last_flips(board.mover, square);
        if flipped > 0 {
            return lead + 1 + 2 * flipped;
        }
        // The opponent's move can only make it worse.
        let unplayed = lead + lead.signum();
        if unplayed <= alpha {
            return unplayed;
        }
        match count_last_flips(board.opponent, square) {
            0 => unplayed,
            flipped => lead - 1 - 2 * flipped,
        }
    }
}
