//! Both lanes must shift alike, so one holds the board and the other the board upside down.

use std::arch::wasm32::{
    i16x8_q15mulr_sat, i32x4_add, i32x4_dot_i16x8, i32x4_splat, u8x16_shuffle, u64x2,
    u64x2_extract_lane, u64x2_shl as shift, u64x2_splat, v128, v128_and as and, v128_or as or,
};

use bytemuck::cast;

use super::portable::beyond_runs;
use super::{Kernel, Portable, WIDTH};
use crate::othello::board::{Board, INNER_COLUMNS};

#[derive(Clone, Copy)]
pub struct Simd128;

#[inline(always)]
fn both_ways(squares: u64) -> v128 {
    let same = u64x2_splat(squares);
    u8x16_shuffle::<0, 1, 2, 3, 4, 5, 6, 7, 7, 6, 5, 4, 3, 2, 1, 0>(same, same)
}

#[inline(always)]
fn union(lanes: v128) -> u64 {
    let upright =
        u8x16_shuffle::<15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0>(lanes, lanes);
    u64x2_extract_lane::<0>(or(lanes, upright))
}

#[inline(always)]
fn beyond_rising_runs(mover: v128, passable: v128, step: u32) -> v128 {
    let mut run = and(passable, shift(mover, step));
    run = or(run, and(passable, shift(run, step)));
    let pairs = and(passable, shift(passable, step));
    for _ in 0..2 {
        run = or(run, and(pairs, shift(run, 2 * step)));
    }
    shift(run, step)
}

#[target_feature(enable = "simd128")]
#[inline(never)]
fn with_features<R>(work: impl FnOnce() -> R) -> R {
    work()
}

impl Kernel for Simd128 {
    #[inline(always)]
    fn moves(self, board: Board) -> u64 {
        let (mover, opponent) = (both_ways(board.mover), both_ways(board.opponent));
        let inner = and(opponent, u64x2(INNER_COLUMNS, INNER_COLUMNS));
        let diagonals = or(
            beyond_rising_runs(mover, inner, 7),
            beyond_rising_runs(mover, inner, 9),
        );
        let across_rows = union(or(diagonals, beyond_rising_runs(mover, opponent, 8)));
        (across_rows | beyond_runs(board.mover, board.opponent & INNER_COLUMNS, 1)) & board.empty()
    }

    #[inline(always)]
    fn flips(self, board: Board, square: u32) -> u64 {
        Portable.flips(board, square)
    }

    #[inline(always)]
    fn fractions(self, these: [i16; WIDTH], those: [i16; WIDTH]) -> [i16; WIDTH] {
        let (mut these, those): ([v128; 4], [v128; 4]) = (cast(these), cast(those));
        for (this, that) in these.iter_mut().zip(those) {
            *this = i16x8_q15mulr_sat(*this, that);
        }
        cast(these)
    }

    #[inline(always)]
    fn plus_products(
        self,
        sums: [i32; WIDTH],
        pair: [i16; 2],
        weights: &[[i16; 2]; WIDTH],
    ) -> [i32; WIDTH] {
        let (mut sums, weights): ([v128; 8], [v128; 8]) = (cast(sums), cast(*weights));
        for (sum, weights) in sums.iter_mut().zip(weights) {
            *sum = i32x4_add(*sum, i32x4_dot_i16x8(i32x4_splat(cast(pair)), weights));
        }
        cast(sums)
    }

    #[inline(always)]
    fn run<R>(self, work: impl FnOnce() -> R) -> R {
        with_features(work)
    }
}
