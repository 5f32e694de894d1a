//! ProbCut: a shallow search that lands far from the window stands in for the deep one.

use super::{Node, Searcher};
use crate::othello::DISC;
use crate::othello::eval::BEST_GUESS;
use crate::othello::kernel::Kernel;

/// How far is far enough, in tenths of a standard deviation. Higher is surer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Selectivity(pub u8);

impl Selectivity {
    /// For deepening, where one more move of depth is worth the odd wrong cut.
    pub const BOLD: Self = Self(12);
    /// Cuts only lines that miss by dozens of discs, but spares the network the leaves that are far from the window.
    pub const TIMID: Self = Self(u8::MAX - 1);
    /// Cuts nothing.
    pub const NONE: Self = Self(u8::MAX);
}

/// About the standard deviation between searches of two depths, in hundredths of a disc. It is a rule of
/// thumb rather than a fit: a poor guess costs speed or strength, but never an exact result.
#[inline(always)]
fn deviation(empties: u32, shallow: u32, deep: u32) -> i32 {
    let (empties, shallow, deep) = (empties as i32, shallow as i32, deep as i32);
    (520 - 6 * empties - 28 * shallow + 9 * deep).max(150)
}

impl<K: Kernel> Searcher<'_, K> {
    /// Whether a search of `depth` would score above `alpha`, when that is all but sure either way.
    #[inline(always)]
    pub(super) fn probably_above(
        &mut self,
        node: &Node,
        moves: u64,
        depth: u32,
        alpha: i32,
    ) -> Option<bool> {
        if self.selectivity == Selectivity::NONE || depth < 3 {
            return None;
        }
        // Of the same parity, as the side that moves last in a search looks better than it is.
        let to_end = depth >= node.board.empties();
        let shallow = if to_end {
            depth / 6 * 2 + depth % 2
        } else {
            depth / 5 * 2 + depth % 2
        };
        let margin =
            deviation(node.board.empties(), shallow, depth) * i32::from(self.selectivity.0) * DISC
                / 1000;
        let guess = self.estimate(node, moves);
        let (high, low) = (alpha + margin, alpha - margin);
        if guess > alpha && high < BEST_GUESS && self.search(node, shallow, high, high + 1) > high {
            Some(true)
        } else if guess <= alpha
            && low > -BEST_GUESS
            && self.search(node, shallow, low, low + 1) <= low
        {
            Some(false)
        } else {
            None
        }
    }
}
