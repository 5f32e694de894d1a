//! How searches with one set of weights err, as `asobiba-lab calibrate` measures it.

use crate::othello::DISC;

pub const TERMS: usize = 6;

#[derive(Clone, Copy)]
pub struct Calibration {
    /// By a leaf's empty squares, how much a search that ends there overrates the leaf's mover, in score units.
    /// The side that moves last picks the luckiest of several estimates, so this is mostly negative.
    pub lean: [i8; 64],
    /// The weight of each of [`terms`].
    pub disagreement: [f32; TERMS],
}

/// Their weighted sum is the logarithm of the standard deviation between searches of two depths, in discs.
pub fn terms(empties: u32, shallow: u32, deep: u32) -> [f64; TERMS] {
    let unseen = f64::from(empties.saturating_sub(shallow).clamp(6, 50)) / 32.0;
    let gap = f64::from(deep.saturating_sub(shallow).max(1)).ln();
    let seen = f64::from(shallow + 1).ln();
    [1.0, unseen, unseen * unseen, seen, gap, gap * unseen]
}

impl Calibration {
    /// For weights that haven't been measured.
    pub const TYPICAL: Self = Self {
        lean: [0; 64],
        disagreement: [1.5, -0.45, -0.2, -0.3, 0.4, -0.15],
    };

    /// In score units.
    pub fn deviation(&self, empties: u32, shallow: u32, deep: u32) -> i16 {
        let terms = terms(empties, shallow, deep).into_iter();
        let weighted = terms
            .zip(self.disagreement)
            .map(|(term, weight)| term * f64::from(weight));
        (weighted.sum::<f64>().exp().clamp(0.5, 64.0) * f64::from(DISC)) as i16
    }
}
