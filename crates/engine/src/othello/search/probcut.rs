//! ProbCut: a shallow search that lands far from the window stands in for the deep one.

use super::{Node, Searcher};
use crate::othello::DISC;
use crate::othello::eval::{BEST_GUESS, Calibration};
use crate::othello::kernel::Kernel;

/// An estimate this far past the margin needs no shallow search to confirm it.
const FAR_BEYOND: i32 = 4 * DISC;
/// From this depth a wrong cut costs more than the network's opinion does.
const NETWORK_DEPTH: u32 = 4;

/// How far is far enough, in tenths of a standard deviation. Higher is surer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Selectivity(pub u8);

impl Selectivity {
    /// For deepening, where one more move of depth is worth the odd wrong cut.
    pub const BOLD: Self = Self(14);
    /// For a search whose depth is given, and whose score will be shown.
    pub const STEADY: Self = Self(19);
    /// For measuring: it seldom changes a score.
    pub const CAUTIOUS: Self = Self(25);
    /// Cuts nothing.
    pub const NONE: Self = Self(u8::MAX);
}

/// The depth of the search that stands in for one of `depth`.
#[inline(always)]
fn shallow_depth(empties: u32, depth: u32) -> u32 {
    let share = if depth >= empties { 6 } else { 5 };
    depth / share * 2 + depth % 2
}

/// By empty squares and depth, the standard deviation between a search and its stand-in, in score units.
pub struct Margins(Box<[[i16; 64]; 64]>);

impl Margins {
    pub fn new(calibration: &Calibration) -> Self {
        Self(Box::new(std::array::from_fn(|empties| {
            std::array::from_fn(|depth| {
                let (empties, depth) = (empties as u32, depth.min(empties) as u32);
                calibration.deviation(empties, shallow_depth(empties, depth), depth)
            })
        })))
    }

    #[inline(always)]
    fn of(&self, empties: u32, depth: u32, selectivity: Selectivity) -> i32 {
        i32::from(self.0[empties as usize % 64][depth as usize % 64]) * i32::from(selectivity.0)
            / 10
    }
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
        if self.selectivity == Selectivity::NONE || depth < 2 {
            return None;
        }
        let empties = node.board.empties();
        let shallow = shallow_depth(empties, depth);
        let margin = self.weights.margins.of(empties, depth, self.selectivity);
        let far = margin + FAR_BEYOND;
        let guess = if (NETWORK_DEPTH..empties).contains(&depth) {
            self.evaluate(node, moves, alpha - far, alpha + far)
        } else {
            self.estimate(node, moves)
        };
        if depth < empties && (guess - alpha).abs() > far {
            return Some(guess > alpha);
        }
        let (high, low) = (alpha + margin, alpha - margin);
        // Nearer than this, the shallow search seldom ends far enough off.
        let promising = margin * 3 / 10;
        if guess > alpha + promising
            && high < BEST_GUESS
            && self.search(node, shallow, high, high + 1) > high
        {
            Some(true)
        } else if guess <= alpha - promising
            && low > -BEST_GUESS
            && self.search(node, shallow, low, low + 1) <= low
        {
            Some(false)
        } else {
            None
        }
    }
}
