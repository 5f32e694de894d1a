use super::rays::RAYS;
use super::{Kernel, WIDTH};
use crate::othello::board::{Board, INNER_COLUMNS};

#[derive(Clone, Copy)]
pub struct Portable;

/// The squares just beyond a run of `passable` discs that starts beside the mover's, either way along a line.
#[inline(always)]
pub(super) fn beyond_runs(mover: u64, passable: u64, step: u32) -> u64 {
    let (mut up, mut down) = (passable & mover << step, passable & mover >> step);
    up |= passable & up << step;
    down |= passable & down >> step;
    let pairs_up = passable & passable << step;
    let pairs_down = pairs_up >> step;
    for _ in 0..2 {
        up |= pairs_up & up << (2 * step);
        down |= pairs_down & down >> (2 * step);
    }
    up << step | down >> step
}

#[inline(always)]
pub(super) fn flips_up(board: Board, ray: u64) -> u64 {
    let stops = ray & !board.opponent;
    let closer = stops & stops.wrapping_neg() & board.mover;
    ray & (closer - u64::from(closer != 0))
}

#[inline(always)]
pub(super) fn flips_down(board: Board, ray: u64) -> u64 {
    let stops = ray & !board.opponent;
    let closer = (1u64 << 63).wrapping_shr(stops.leading_zeros()) & ray & board.mover;
    ray & closer.wrapping_neg() << 1
}

impl Kernel for Portable {
    #[inline(always)]
    fn moves(self, board: Board) -> u64 {
        let (mover, inner) = (board.mover, board.opponent & INNER_COLUMNS);
        let straight = beyond_runs(mover, inner, 1) | beyond_runs(mover, board.opponent, 8);
        (straight | beyond_runs(mover, inner, 7) | beyond_runs(mover, inner, 9)) & board.empty()
    }

    #[inline(always)]
    fn flips(self, board: Board, square: u32) -> u64 {
        let rays = &RAYS[square as usize & 63];
        let mut flips = 0;
        for line in 0..4 {
            flips |= flips_up(board, rays.up[line]) | flips_down(board, rays.down[line]);
        }
        flips
    }

    #[inline(always)]
    fn fractions(self, mut these: [i16; WIDTH], those: [i16; WIDTH]) -> [i16; WIDTH] {
        for (this, that) in these.iter_mut().zip(those) {
            *this = ((i32::from(*this) * i32::from(that) + (1 << 14)) >> 15) as i16;
        }
        these
    }

    #[inline(always)]
    fn plus_products(
        self,
        mut sums: [i32; WIDTH],
        pair: [i16; 2],
        weights: &[[i16; 2]; WIDTH],
    ) -> [i32; WIDTH] {
        for (sum, weights) in sums.iter_mut().zip(weights) {
            for (factor, weight) in pair.into_iter().zip(*weights) {
                *sum = sum.wrapping_add(i32::from(factor) * i32::from(weight));
            }
        }
        sums
    }

    #[inline(never)]
    fn run<R>(self, work: impl FnOnce() -> R) -> R {
        work()
    }
}
