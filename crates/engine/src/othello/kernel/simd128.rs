//! Both lanes must shift alike, so one holds the board and the other the board upside down.

use std::arch::wasm32::{
    u8x16_shuffle, u64x2, u64x2_extract_lane, u64x2_shl as shift, u64x2_splat, v128,
    v128_and as and, v128_or as or,
};

use super::portable::beyond_runs;
use super::{Kernel, Portable};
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
    fn run<R>(self, work: impl FnOnce() -> R) -> R {
        with_features(work)
    }
}
