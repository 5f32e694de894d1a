//! The searches. Each is fail-soft: a result outside its window is a bound, as tight as was found.

mod endgame;
mod entry;
mod last_moves;
mod leaves;
mod midgame;
mod ordering;
mod probcut;
mod root;
mod shallow_endgame;
mod stage;
mod steps;
mod table;
mod team;

pub use ordering::RankedMoves;
pub use probcut::{Margins, Selectivity};
pub use root::RootMove;
pub use stage::Stage;
pub use table::Tables;

use super::DISC;
use super::board::Board;
use super::eval::{Features, Weights};
use super::kernel::Kernel;
use leaves::Care;
use table::{Recent, Table};
use team::Team;

pub const BEYOND_ANY_SCORE: i32 = 65 * DISC;

/// A board together with what the evaluation needs of it.
#[derive(Clone, Copy)]
pub struct Node {
    pub board: Board,
    features: Features,
}

impl Node {
    pub fn new(board: Board) -> Self {
        Self {
            board,
            features: Features::of(board),
        }
    }

    #[inline(always)]
    pub fn after(&self, square: u32, flips: u64) -> Self {
        Self {
            board: self.board.after(square, flips),
            features: self.features.after(square, flips),
        }
    }

    /// The patterns' quick opinion, for a mover who has `moves`.
    #[inline(always)]
    pub fn estimate(&self, kernel: impl Kernel, weights: &Weights, moves: u64) -> i32 {
        let replies = kernel.moves(self.board.passed());
        if moves | replies == 0 {
            return self.board.final_lead() * DISC;
        }
        weights.estimate(self.board, &self.features, moves, replies)
    }

    #[inline(always)]
    pub fn passed(&self) -> Self {
        Self {
            board: self.board.passed(),
            features: self.features.passed(),
        }
    }
}

pub struct Searcher<'a, K> {
    pub kernel: K,
    weights: &'a Weights,
    table: &'a Table,
    recent: &'a mut Recent,
    /// One for each other thread that may be started.
    helpers: &'a mut [Recent],
    team: Option<&'a Team>,
    selectivity: Selectivity,
    care: Care,
    /// See [`Stage::line_depth`].
    line_depth: u32,
    pub nodes: u64,
    must_stop: &'a dyn Fn() -> bool,
    next_check: u64,
    /// Once set, results mean nothing and none is stored.
    pub stopped: bool,
}

impl<'a, K: Kernel> Searcher<'a, K> {
    pub fn new(
        kernel: K,
        weights: &'a Weights,
        tables: &'a mut Tables,
        must_stop: &'a dyn Fn() -> bool,
    ) -> Self {
        let (own, helpers) = tables.recent.split_at_mut(1);
        Self {
            helpers,
            ..Self::alone(kernel, weights, &tables.shared, &mut own[0], must_stop)
        }
    }

    fn alone(
        kernel: K,
        weights: &'a Weights,
        table: &'a Table,
        recent: &'a mut Recent,
        must_stop: &'a dyn Fn() -> bool,
    ) -> Self {
        Self {
            kernel,
            weights,
            table,
            recent,
            helpers: &mut [],
            team: None,
            selectivity: Selectivity::NONE,
            care: Care::FULL,
            line_depth: 0,
            nodes: 0,
            must_stop,
            next_check: Self::NODES_PER_CHECK,
            stopped: false,
        }
    }

    const NODES_PER_CHECK: u64 = 10_000;

    #[inline(always)]
    fn check_for_stop(&mut self) -> bool {
        if self.nodes >= self.next_check && !self.stopped {
            self.next_check = self.nodes + Self::NODES_PER_CHECK;
            self.stopped = (self.must_stop)();
        }
        self.stopped |= self.team.is_some_and(Team::is_over);
        self.stopped
    }
}
