//! The four lines through a square, one in each lane.
#![allow(unsafe_code)]

use std::arch::x86_64::{
    __m256i, _MM_HINT_T0, _mm_cvtsi128_si64, _mm_or_si128, _mm_prefetch, _mm_unpackhi_epi64,
    _mm256_add_epi32, _mm256_add_epi64 as add, _mm256_and_si256 as and,
    _mm256_andnot_si256 as without, _mm256_castsi256_si128, _mm256_cmpeq_epi64 as equal,
    _mm256_extracti128_si256, _mm256_madd_epi16, _mm256_mulhrs_epi16, _mm256_or_si256 as or,
    _mm256_set1_epi32, _mm256_set1_epi64x, _mm256_setr_epi64x, _mm256_sllv_epi64 as shift_up,
    _mm256_srlv_epi64 as shift_down,
};

use bytemuck::cast;

use super::rays::RAYS;
use super::{Kernel, WIDTH};
use crate::othello::board::{Board, INNER_COLUMNS};

const STEPS: [u64; 4] = [1, 8, 9, 7];

/// Holding one proves that the processor has the instructions, which is all that the intrinsics here ask.
#[derive(Clone, Copy)]
pub struct Avx2(());

impl Avx2 {
    pub fn detect() -> Option<Self> {
        let vectors = is_x86_feature_detected!("avx2");
        let bits = is_x86_feature_detected!("bmi1") && is_x86_feature_detected!("bmi2");
        let counts = is_x86_feature_detected!("popcnt") && is_x86_feature_detected!("lzcnt");
        (vectors && bits && counts).then_some(Self(()))
    }

    #[inline(always)]
    fn lanes(self, [a, b, c, d]: [u64; 4]) -> __m256i {
        // SAFETY: `self` proves AVX2.
        unsafe { _mm256_setr_epi64x(a as i64, b as i64, c as i64, d as i64) }
    }

    #[inline(always)]
    fn everywhere(self, squares: u64) -> __m256i {
        // SAFETY: `self` proves AVX2.
        unsafe { _mm256_set1_epi64x(squares as i64) }
    }

    #[inline(always)]
    fn union(self, lanes: __m256i) -> u64 {
        // SAFETY: `self` proves AVX2.
        unsafe {
            let halves = _mm_or_si128(
                _mm256_castsi256_si128(lanes),
                _mm256_extracti128_si256::<1>(lanes),
            );
            _mm_cvtsi128_si64(_mm_or_si128(halves, _mm_unpackhi_epi64(halves, halves))) as u64
        }
    }
}

#[target_feature(enable = "avx2,bmi1,bmi2,popcnt,lzcnt")]
fn with_features<R>(work: impl FnOnce() -> R) -> R {
    work()
}

impl Kernel for Avx2 {
    #[inline(always)]
    fn moves(self, board: Board) -> u64 {
        let (mover, step) = (self.everywhere(board.mover), self.lanes(STEPS));
        let no_wrap = self.lanes([INNER_COLUMNS, u64::MAX, INNER_COLUMNS, INNER_COLUMNS]);
        // SAFETY: `self` proves AVX2.
        let beyond_runs = unsafe {
            let (passable, two_steps) = (
                and(self.everywhere(board.opponent), no_wrap),
                add(step, step),
            );
            let mut up = and(passable, shift_up(mover, step));
            let mut down = and(passable, shift_down(mover, step));
            up = or(up, and(passable, shift_up(up, step)));
            down = or(down, and(passable, shift_down(down, step)));
            let pairs_up = and(passable, shift_up(passable, step));
            let pairs_down = shift_down(pairs_up, step);
            for _ in 0..2 {
                up = or(up, and(pairs_up, shift_up(up, two_steps)));
                down = or(down, and(pairs_down, shift_down(down, two_steps)));
            }
            or(shift_up(up, step), shift_down(down, step))
        };
        self.union(beyond_runs) & board.empty()
    }

    #[inline(always)]
    fn flips(self, board: Board, square: u32) -> u64 {
        let rays = &RAYS[square as usize & 63];
        let (up, down, step) = (
            self.lanes(rays.up),
            self.lanes(rays.down),
            self.lanes(STEPS),
        );
        let (mover, opponent) = (
            self.everywhere(board.mover),
            self.everywhere(board.opponent),
        );
        let none = self.everywhere(0);
        // SAFETY: `self` proves AVX2.
        self.union(unsafe {
            // Subtracting one fills the bits under the first stop, and clears that stop.
            let stops = without(opponent, up);
            let filled = add(stops, self.everywhere(u64::MAX));
            let closer = without(filled, and(mover, up));
            let flips_up = without(equal(closer, none), without(stops, and(filled, up)));

            // There is no such trick downwards, so the first stop's shadow is cast by shifting.
            let two_steps = add(step, step);
            let mut shadow = without(opponent, down);
            shadow = or(shadow, shift_down(shadow, step));
            shadow = or(shadow, shift_down(shadow, two_steps));
            shadow = or(shadow, shift_down(shadow, add(two_steps, two_steps)));
            let run = without(shadow, down);
            let closer = and(shift_down(run, step), and(mover, down));
            or(flips_up, without(equal(closer, none), run))
        })
    }

    #[inline(always)]
    fn fractions(self, these: [i16; WIDTH], those: [i16; WIDTH]) -> [i16; WIDTH] {
        let (mut these, those): ([__m256i; 2], [__m256i; 2]) = (cast(these), cast(those));
        for (this, that) in these.iter_mut().zip(those) {
            // SAFETY: `self` proves AVX2.
            *this = unsafe { _mm256_mulhrs_epi16(*this, that) };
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
        let (mut sums, weights): ([__m256i; 4], [__m256i; 4]) = (cast(sums), cast(*weights));
        for (sum, weights) in sums.iter_mut().zip(weights) {
            // SAFETY: `self` proves AVX2.
            *sum = unsafe {
                _mm256_add_epi32(
                    *sum,
                    _mm256_madd_epi16(_mm256_set1_epi32(cast(pair)), weights),
                )
            };
        }
        cast(sums)
    }

    #[inline(always)]
    fn prefetch<T>(self, place: &T) {
        // SAFETY: `self` proves SSE, and a prefetch reads nothing.
        unsafe { _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(place).cast()) }
    }

    #[inline(always)]
    fn run<R>(self, work: impl FnOnce() -> R) -> R {
        // SAFETY: `self` proves every feature that the intrinsics' wrapper enables.
        unsafe { with_features(work) }
    }
}
