use super::access::{ACCESS_FEATURES, access_entries};
use super::patterns::{LANES, LAYOUT, PATTERNS};
use crate::othello::board::{Board, Squares};

/// How many weights one evaluation adds up.
pub const FEATURES: usize = PATTERNS + ACCESS_FEATURES;

/// What a disc on each square is worth to each pattern.
static DIGITS: [Features; 64] = {
    let mut digits = [Features([0; LANES]); 64];
    let mut square = 0;
    while square < 64 {
        digits[square].0 = LAYOUT.digits[square];
        square += 1;
    }
    digits
};

/// The contents of every pattern, kept up to date move by move. The loops compile to vector instructions.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(align(32))]
pub struct Features(pub(super) [i16; LANES]);

impl Features {
    #[inline(always)]
    fn total(squares: u64) -> Self {
        let mut total = [0i16; LANES];
        for square in Squares(squares) {
            for (sum, digit) in total.iter_mut().zip(&DIGITS[square as usize].0) {
                *sum = sum.wrapping_add(*digit);
            }
        }
        Self(total)
    }

    #[inline(always)]
    pub fn of(board: Board) -> Self {
        let (mut features, opposing) = (Self::total(board.mover), Self::total(board.opponent));
        for (contents, opposing) in features.0.iter_mut().zip(opposing.0) {
            *contents -= opposing;
        }
        features
    }

    /// As the next player sees them.
    #[inline(always)]
    pub fn after(&self, square: u32, flips: u64) -> Self {
        let (mut next, placed) = (Self::total(flips), &DIGITS[square as usize & 63]);
        for lane in 0..LANES {
            let gained = next.0[lane].wrapping_mul(2).wrapping_add(placed.0[lane]);
            next.0[lane] = self.0[lane].wrapping_add(gained).wrapping_neg();
        }
        next
    }

    #[inline(always)]
    pub fn passed(&self) -> Self {
        let mut next = *self;
        for contents in &mut next.0 {
            *contents = -*contents;
        }
        next
    }

    /// The table entries that an evaluation adds up.
    pub fn entries(&self, board: Board, moves: u64, replies: u64) -> [usize; FEATURES] {
        let access = access_entries(board, moves, replies);
        std::array::from_fn(|feature| match LAYOUT.origins.get(feature) {
            Some(origin) => origin.wrapping_add_signed(self.0[feature].into()),
            None => access[feature - PATTERNS],
        })
    }
}
