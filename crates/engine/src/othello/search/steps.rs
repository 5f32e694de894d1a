//! The moves of a node near the end, ranked without the evaluation.
//!
//! The ranks' weights gave the fewest nodes on positions from self-play.

use super::entry::NO_MOVE;
use crate::othello::board::{Board, CORNERS, EDGES, Squares, X_SQUARES, spread};
use crate::othello::kernel::{Kernel, NEIGHBOURS};

/// A move, and what ranking it has found out already.
#[derive(Clone, Copy, Default)]
pub struct Step {
    pub square: u32,
    pub flips: u64,
    pub replies: u64,
}

#[inline(always)]
fn count(squares: u64) -> i32 {
    squares.count_ones() as i32
}

impl Step {
    /// Favours moves that leave few replies, fill a hole, or lie among the mover's other `moves`.
    #[inline(always)]
    pub fn quick_rank(self, child: Board, moves: u64) -> i32 {
        let neighbours = NEIGHBOURS[self.square as usize & 63];
        let place = 2 * i32::from(neighbours & child.empty() == 0) + count(moves & neighbours);
        place - 6 * count(self.replies) - 3 * count(self.replies & CORNERS)
    }

    /// Also favours few replies later, and taking a last square that is among `rival_moves`, the opponent's.
    #[inline(always)]
    pub fn careful_rank(self, child: Board, moves: u64, rival_moves: u64, odd: u64) -> i32 {
        let Self {
            square,
            flips,
            replies,
        } = self;
        let on = |squares: u64| (squares >> square & 1) as i32;
        let (empty, neighbours) = (child.empty(), NEIGHBOURS[square as usize & 63]);
        let is_hole = i32::from(neighbours & empty == 0);
        let place = 5 * on(odd) + 12 * on(CORNERS) - 4 * on(X_SQUARES)
            + is_hole * (6 + 12 * on(rival_moves))
            + 3 * count(moves & neighbours);
        let gain = 2 * count(flips & EDGES) - count(flips);
        let now = 16 * count(replies) + 12 * count(replies & CORNERS) + 2 * count(replies & EDGES);
        let later =
            3 * count(spread(child.opponent) & empty) - 4 * count(spread(child.mover) & empty);
        place + gain - now - later
    }
}

/// At most 16. The best is found with no branch that depends on the ranks, as none could be predicted.
pub struct Steps<const CAPACITY: usize> {
    steps: [Step; CAPACITY],
    /// The rank, above four bits of index. 0 is for no move.
    keys: [i32; CAPACITY],
    best: i32,
}

impl<const CAPACITY: usize> Steps<CAPACITY> {
    /// There must be a move. `rank` also takes the board after it.
    #[inline(always)]
    pub fn new(
        kernel: impl Kernel,
        board: Board,
        moves: u64,
        rank: impl Fn(Step, Board) -> i32,
    ) -> Self {
        const ABOVE_ANY_LOSS: i32 = 1 << 20;
        let mut all = Self {
            steps: [Step::default(); CAPACITY],
            keys: [0; CAPACITY],
            best: 0,
        };
        for (index, square) in Squares(moves).enumerate() {
            let flips = kernel.flips(board, square);
            let child = board.after(square, flips);
            let step = Step {
                square,
                flips,
                replies: kernel.moves(child),
            };
            let key = (rank(step, child) + ABOVE_ANY_LOSS) << 4 | index as i32;
            (all.steps[index], all.keys[index], all.best) = (step, key, all.best.max(key));
        }
        all
    }

    /// The best lead, and its move if that beats `alpha`. `reply` is the opponent's lead after a move.
    #[inline(always)]
    pub fn solve(&self, alpha: i32, mut reply: impl FnMut(Step) -> i32) -> (i32, u32) {
        let (mut best, mut key) = (-64, self.best);
        while key != 0 {
            let step = self.steps[key as usize & 15];
            best = best.max(-reply(step));
            if best > alpha {
                return (best, step.square);
            }
            let tried = std::mem::take(&mut key);
            for other in self.keys {
                key = key.max(if other < tried { other } else { 0 });
            }
        }
        (best, NO_MOVE)
    }
}
