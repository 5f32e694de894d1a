//! A layer's worth of numbers. The loops compile to vector instructions.

use crate::othello::eval::large::{WIDTH, total};
use crate::othello::eval::small::add_scaled;

#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Row(pub [f32; WIDTH]);

impl Row {
    pub const ZERO: Self = Self([0.0; WIDTH]);

    #[inline(always)]
    pub fn with(mut self, other: &Self, combine: impl Fn(f32, f32) -> f32) -> Self {
        for lane in 0..WIDTH {
            self.0[lane] = combine(self.0[lane], other.0[lane]);
        }
        self
    }

    #[inline(always)]
    pub fn map(self, change: impl Fn(f32) -> f32) -> Self {
        self.with(&self, |number, _| change(number))
    }

    #[inline(always)]
    pub fn times(self, other: &Self) -> Self {
        self.with(other, |this, that| this * that)
    }

    /// Zero wherever the other isn't above zero.
    #[inline(always)]
    pub fn where_on(self, other: &Self) -> Self {
        self.with(other, |this, that| if that > 0.0 { this } else { 0.0 })
    }

    #[inline(always)]
    pub fn above_zero(self) -> Self {
        self.where_on(&self)
    }

    #[inline(always)]
    pub fn add(&mut self, other: &Self) {
        self.add_scaled(other, 1.0);
    }

    #[inline(always)]
    pub fn add_scaled(&mut self, other: &Self, scale: f32) {
        add_scaled(&mut self.0, &other.0, scale);
    }

    #[inline(always)]
    pub fn total(&self) -> f32 {
        total(&self.0)
    }
}

/// Adds every term to every sum, scaled by `scale(sum, term)`.
#[inline(always)]
pub fn add_mixed(sums: &mut [Row], terms: &[Row], scale: impl Fn(usize, usize) -> f32) {
    // If the compiler knows how many there are, it unrolls the loops and then fails to vectorise them.
    let (sums, terms) = std::hint::black_box((sums, terms));
    // Two at a time stay in registers, and share the reading of each term.
    let (pairs, last) = sums.as_chunks_mut();
    for (pair, [first, second]) in pairs.iter_mut().enumerate() {
        let (mut one, mut other) = (*first, *second);
        for (index, term) in terms.iter().enumerate() {
            one.add_scaled(term, scale(2 * pair, index));
            other.add_scaled(term, scale(2 * pair + 1, index));
        }
        (*first, *second) = (one, other);
    }
    if let [last] = last {
        let mut sum = *last;
        for (index, term) in terms.iter().enumerate() {
            sum.add_scaled(term, scale(2 * pairs.len(), index));
        }
        *last = sum;
    }
}
