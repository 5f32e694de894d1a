//! The solver near the end, where a node is too cheap to evaluate: fastest-first and parity ordering.

use std::hint::select_unpredictable;

use super::entry::{Entry, NO_MOVE, TO_THE_END};
use super::steps::{Step, Steps};
use super::{Searcher, Selectivity};
use crate::othello::board::{Board, CORNERS, Squares, beside, quadrant_of};
use crate::othello::kernel::{Kernel, compiled_for};
use crate::othello::stability::ceiling_under;

pub const MOST_EMPTIES: u32 = 12;
/// With fewer, the careful rank costs more than it saves.
const CAREFUL_EMPTIES: u32 = 9;

/// Those that are preferred, if any is.
#[inline(always)]
fn narrowed(squares: u64, preferred: u64) -> u64 {
    select_unpredictable(squares & preferred != 0, squares & preferred, squares)
}

impl<K: Kernel> Searcher<'_, K> {
    /// `moves` are the board's, and `odd` its odd quadrants.
    #[inline(always)]
    pub(super) fn solve_shallow(&mut self, board: Board, moves: u64, odd: u64, alpha: i32) -> i32 {
        match board.empties() {
            7.. => self.solve_fastest_first(board, moves, odd, alpha),
            6 => self.solve_six(board, moves, odd, alpha),
            5 => self.solve_five(board, moves, odd, alpha),
            _ => self.solve_plainly(board, moves, alpha),
        }
    }

    #[inline(always)]
    fn solve_after_pass(&mut self, board: Board, odd: u64, alpha: i32) -> i32 {
        match self.kernel.moves(board.passed()) {
            0 => board.final_lead(),
            replies => -self.solve_shallow(board.passed(), replies, odd, -alpha - 2),
        }
    }

    fn solve_fastest_first(&mut self, board: Board, moves: u64, odd: u64, alpha: i32) -> i32 {
        compiled_for!(self.kernel, {
            self.nodes += 1;
            if moves == 0 {
                return self.solve_after_pass(board, odd, alpha);
            }
            let (window, known) = ((alpha, alpha + 1), self.recent.get(board));
            if let Some(score) =
                known.and_then(|entry| entry.settles(window, TO_THE_END, Selectivity::NONE))
            {
                return score;
            }
            if let Some(ceiling) = ceiling_under(board, board.empties(), alpha) {
                return ceiling;
            }
            let steps =
                self.rank_steps(board, moves, odd, known.map_or(NO_MOVE, |entry| entry.best));
            let (best, best_move) = steps.solve(
                alpha,
                #[inline(always)]
                |Step {
                     square,
                     flips,
                     replies,
                 }| {
                    self.solve_shallow(
                        board.after(square, flips),
                        replies,
                        odd ^ quadrant_of(square),
                        -alpha - 2,
                    )
                },
            );
            self.recent.put(
                board,
                Entry::new(best, window, best_move, TO_THE_END, Selectivity::NONE),
            );
            best
        })
    }

    #[inline(always)]
    fn rank_steps(
        &self,
        board: Board,
        moves: u64,
        odd: u64,
        remembered: u32,
    ) -> Steps<{ MOST_EMPTIES as usize }> {
        let is_careful = board.empties() >= CAREFUL_EMPTIES;
        let rival_moves = if is_careful {
            self.kernel.moves(board.passed())
        } else {
            0
        };
        Steps::new(
            self.kernel,
            board,
            moves,
            #[inline(always)]
            |step, child| {
                if board.empties() > 7 {
                    self.recent.prefetch(child, self.kernel);
                }
                let rank = match is_careful {
                    true => step.careful_rank(child, moves, rival_moves, odd),
                    false => step.quick_rank(child, moves),
                };
                rank + 10_000 * i32::from(step.square == remembered)
            },
        )
    }

    /// From here on, the table costs more than it saves.
    fn solve_six(&mut self, board: Board, moves: u64, odd: u64, alpha: i32) -> i32 {
        compiled_for!(self.kernel, {
            self.nodes += 1;
            if moves == 0 {
                return self.solve_after_pass(board, odd, alpha);
            }
            if let Some(ceiling) = ceiling_under(board, 6, alpha) {
                return ceiling;
            }
            let steps = Steps::<8>::new(
                self.kernel,
                board,
                moves,
                #[inline(always)]
                |step, child| step.quick_rank(child, moves),
            );
            let (best, _) = steps.solve(
                alpha,
                #[inline(always)]
                |Step {
                     square,
                     flips,
                     replies,
                 }| {
                    self.solve_five(
                        board.after(square, flips),
                        replies,
                        odd ^ quadrant_of(square),
                        -alpha - 2,
                    )
                },
            );
            best
        })
    }

    /// From here on, so does finding each move's replies.
    #[inline(always)]
    fn solve_five(&mut self, board: Board, moves: u64, odd: u64, alpha: i32) -> i32 {
        compiled_for!(self.kernel, {
            self.nodes += 1;
            if moves == 0 {
                return self.solve_after_pass(board, odd, alpha);
            }
            if let Some(ceiling) = ceiling_under(board, 5, alpha) {
                return ceiling;
            }
            let (mut best, mut left, holes) = (-64, moves, !beside(board.empty()));
            while left != 0 && best <= alpha {
                let square =
                    narrowed(narrowed(narrowed(left, holes), odd), CORNERS).trailing_zeros();
                left ^= 1 << square;
                let child = board.after(square, self.kernel.flips(board, square));
                best = best.max(-self.solve_four(child, odd ^ quadrant_of(square), -alpha - 2));
            }
            best
        })
    }

    /// For a search that starts with four empty squares or fewer.
    fn solve_plainly(&mut self, board: Board, moves: u64, alpha: i32) -> i32 {
        compiled_for!(self.kernel, {
            self.nodes += 1;
            if moves == 0 {
                return self.solve_after_pass(board, 0, alpha);
            }
            let mut best = -64;
            for square in Squares(moves) {
                let child = board.after(square, self.kernel.flips(board, square));
                best = best.max(-self.solve_plainly(child, self.kernel.moves(child), -alpha - 2));
            }
            best
        })
    }
}
