//! The ten opponents. The weak ones err as people do: they look little ahead and love to flip discs.

use asobiba_rules::Dice;

use super::DISC;
use super::board::{Board, C_SQUARES, CORNERS, EDGES, X_SQUARES};
use super::effort::Effort;

/// What draws a player to a move, apart from its worth. All are in score units.
#[derive(Clone, Copy)]
pub struct Taste {
    per_flip: i32,
    corner: i32,
    edge: i32,
    beside_corner: i32,
    /// The most that chance adds, so that games differ.
    whim: i32,
}

impl Taste {
    pub const NONE: Self = Self {
        per_flip: 0,
        corner: 0,
        edge: 0,
        beside_corner: 0,
        whim: 0,
    };

    const fn greedy(discs_per_flip: i32, whim_in_discs: i32) -> Self {
        Self {
            per_flip: discs_per_flip * DISC,
            whim: whim_in_discs * DISC,
            ..Self::NONE
        }
    }

    pub fn liking(self, square: u32, flips: u64, dice: &mut impl Dice) -> i32 {
        let on = |squares: u64| (squares >> square & 1) as i32;
        let place = self.corner * on(CORNERS)
            + self.edge * on(EDGES)
            + self.beside_corner * on(X_SQUARES | C_SQUARES);
        self.per_flip * flips.count_ones() as i32
            + place
            + dice.below(self.whim as usize + 1) as i32
    }
}

/// Until here, strong levels give a little away so that their games differ.
const OPENING_EMPTIES: u32 = 52;

/// How much worse than the best a book move may be, at the levels that use the book.
pub fn book_slack(level: u8, empties: u32) -> Option<i32> {
    match level {
        ..8 => None,
        _ if empties < OPENING_EMPTIES => Some(DISC / 2),
        8 => Some(3 * DISC),
        9 => Some(2 * DISC),
        _ => Some(3 * DISC / 2),
    }
}

/// How a level chooses its move; with no effort, by taste alone.
pub fn style(level: u8, board: Board) -> (Option<Effort>, Taste) {
    // Strong levels vary only their openings, among moves that are nearly as good as each other.
    let sound = Taste {
        whim: if board.empties() >= OPENING_EMPTIES {
            2 * DISC
        } else {
            0
        },
        ..Taste::NONE
    };
    let looking = |depth, exact_from| Some(Effort::Depth { depth, exact_from });
    match level {
        // Rushes for the edges, and so gives the corners away.
        ..=1 => (
            None,
            Taste {
                beside_corner: 2 * DISC,
                ..Taste::greedy(1, 2)
            },
        ),
        2 => (
            None,
            Taste {
                corner: 20 * DISC,
                edge: DISC,
                beside_corner: -DISC,
                ..Taste::greedy(1, 2)
            },
        ),
        3 => (looking(1, 0), Taste::greedy(6, 15)),
        4 => (looking(1, 2), Taste::greedy(3, 9)),
        5 => (looking(1, 4), Taste::greedy(1, 6)),
        6 => (looking(2, 6), Taste::greedy(0, 3)),
        7 => (looking(3, 10), Taste::greedy(0, 1)),
        8 => (looking(6, 13), sound),
        9 => (looking(10, 17), sound),
        _ => (Some(Effort::Milliseconds(1800)), sound),
    }
}
