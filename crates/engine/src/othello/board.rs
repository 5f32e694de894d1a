//! The board as the search sees it: two sets of squares, one bit each from a1 to h8.

use asobiba_rules::othello::Position;

pub const CORNERS: u64 = 0x8100_0000_0000_0081;
/// Diagonally next to a corner.
pub const X_SQUARES: u64 = 0x0042_0000_0000_4200;
/// On an edge, next to a corner.
pub const C_SQUARES: u64 = 0x4281_0000_0000_8142;
pub const EDGES: u64 = 0xff81_8181_8181_81ff;
pub const INNER_COLUMNS: u64 = 0x7e7e_7e7e_7e7e_7e7e;
pub const QUADRANTS: [u64; 4] = [
    0x0f0f_0f0f,
    0xf0f0_f0f0,
    0x0f0f_0f0f << 32,
    0xf0f0_f0f0 << 32,
];

/// The networks read the board in blocks of two squares by two.
pub const BLOCKS: usize = 16;
/// Counted from a block's first square, and from its least digit.
pub const BLOCK_SQUARES: [usize; 4] = [0, 1, 8, 9];
pub const BLOCK_STATES: usize = 81;

pub const fn first_of_block(block: usize) -> usize {
    block / 4 * 16 + block % 4 * 2
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Board {
    pub mover: u64,
    pub opponent: u64,
}

impl Board {
    pub fn of(position: &Position) -> Self {
        let turn = position.turn();
        Self {
            mover: position.discs(turn),
            opponent: position.discs(turn.other()),
        }
    }

    #[inline(always)]
    pub fn empty(self) -> u64 {
        !(self.mover | self.opponent)
    }

    #[inline(always)]
    pub fn empties(self) -> u32 {
        self.empty().count_ones()
    }

    #[inline(always)]
    pub fn after(self, square: u32, flips: u64) -> Self {
        Self {
            mover: self.opponent ^ flips,
            opponent: self.mover ^ flips ^ 1 << square,
        }
    }

    #[inline(always)]
    pub fn passed(self) -> Self {
        Self {
            mover: self.opponent,
            opponent: self.mover,
        }
    }

    /// The mover's lead in discs if the game ends here, the empty squares going to the winner.
    #[inline(always)]
    pub fn final_lead(self) -> i32 {
        let lead = self.mover.count_ones() as i32 - self.opponent.count_ones() as i32;
        lead + lead.signum() * self.empties() as i32
    }

    /// The quadrants with an odd number of empty squares, where moving first tends to mean moving last.
    #[inline(always)]
    pub fn odd_quadrants(self) -> u64 {
        let mut odd = 0;
        for quadrant in QUADRANTS {
            odd |= quadrant * u64::from((self.empty() & quadrant).count_ones() & 1);
        }
        odd
    }

    /// Each block's contents as a ternary number: 1 for the mover's disc, and 2 for the opponent's.
    #[inline(always)]
    pub fn blocks(self) -> [usize; BLOCKS] {
        // Each pair of squares along a row becomes a ternary number; alternate pairs, to leave each a nibble.
        let pairs = |shift: u32| {
            const EVERY_FOURTH: u64 = 0x1111_1111_1111_1111;
            let digits = |shift: u32| {
                (self.mover >> shift & EVERY_FOURTH) + 2 * (self.opponent >> shift & EVERY_FOURTH)
            };
            digits(shift) + 3 * digits(shift + 1)
        };
        let (pairs, mut states) = ([pairs(0), pairs(2)], [0; BLOCKS]);
        for (block, state) in states.iter_mut().enumerate() {
            let rows = (pairs[block % 2] >> (first_of_block(block) & !2)) as u16;
            *state = usize::from((rows & 15) + 9 * (rows >> 8 & 15)).min(BLOCK_STATES - 1);
        }
        states
    }

    /// The least of the board's eight symmetries.
    pub fn canonical(self) -> Self {
        let turned = |board: Self, turn: fn(u64) -> u64| Self {
            mover: turn(board.mover),
            opponent: turn(board.opponent),
        };
        let mut least = self;
        for board in [self, turned(self, transposed)] {
            for board in [board, turned(board, u64::swap_bytes)] {
                least = least.min(board).min(turned(board, u64::reverse_bits));
            }
        }
        least
    }

    #[inline(always)]
    pub fn hash(self) -> u64 {
        let mixed = self
            .mover
            .wrapping_mul(0x9e37_79b9_7f4a_7c15)
            .rotate_left(29)
            ^ self.opponent;
        (mixed ^ mixed >> 32).wrapping_mul(0xd6e8_feb8_6659_fd93)
    }
}

/// Rows become columns, by swapping ever smaller blocks across the diagonal.
fn transposed(squares: u64) -> u64 {
    let blocks = [
        (28, 0xf0f0_f0f0),
        (14, 0xcccc_0000_cccc),
        (7, 0x00aa_00aa_00aa_00aa),
    ];
    blocks
        .into_iter()
        .fold(squares, |squares, (shift, block): (u32, u64)| {
            let differing = (squares ^ squares >> shift) & block;
            squares ^ differing ^ differing << shift
        })
}

#[inline(always)]
pub fn quadrant_of(square: u32) -> u64 {
    QUADRANTS[0] << (square & 0x24)
}

/// The squares that are next to one of a set.
#[inline(always)]
pub const fn beside(squares: u64) -> u64 {
    let sides = (squares << 1 & 0xfefe_fefe_fefe_fefe) | (squares >> 1 & 0x7f7f_7f7f_7f7f_7f7f);
    let wide = squares | sides;
    sides | wide << 8 | wide >> 8
}

/// The squares of a set, and those next to them.
#[inline(always)]
pub const fn spread(squares: u64) -> u64 {
    squares | beside(squares)
}

/// The squares of a set, lowest first.
pub struct Squares(pub u64);

impl Iterator for Squares {
    type Item = u32;

    #[inline(always)]
    fn next(&mut self) -> Option<u32> {
        let square = (self.0 != 0).then_some(self.0.trailing_zeros() & 63)?;
        self.0 &= self.0 - 1;
        Some(square)
    }
}
