//! Fitting the patterns' weights by stochastic gradient descent.

use crate::othello::board::Board;
use crate::othello::eval::{FEATURES, Features, KNOTS, Knots, STEPS_PER_DISC, Sharing, phase};

/// A weight's step shrinks with the root of how often it was seen, plus this.
const PRIOR_SIGHTINGS: f32 = 64.0;
/// How much a sample teaches the knots at each distance in phases, which lets rare patterns borrow from their neighbours.
const SPILL: [f32; 6] = [1.0, 0.8, 0.4, 0.2, 0.1, 0.04];

#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Weight {
    /// In discs.
    knots: [f32; KNOTS],
    sightings: [f32; KNOTS],
}

pub struct PatternLearner {
    pub sharing: Sharing,
    weights: Vec<Weight>,
}

/// The weights that one position's score adds up.
pub struct Used {
    weights: [usize; FEATURES],
    phase: usize,
}

impl PatternLearner {
    pub fn new() -> Self {
        let sharing = Sharing::compute();
        Self {
            weights: vec![Weight::default(); sharing.weights],
            sharing,
        }
    }

    #[inline(always)]
    pub fn used(&self, board: Board, moves: u64, replies: u64) -> Used {
        let entries = Features::of(board).entries(board, moves, replies);
        Used {
            weights: entries.map(|entry| self.sharing.weight_of[entry] as usize),
            phase: phase(board.empties()),
        }
    }

    /// In discs.
    #[inline(always)]
    pub fn sum(&self, used: &Used) -> f32 {
        let mut twice = 0.0;
        for &weight in &used.weights {
            let knots = &self.weights[weight].knots;
            twice += knots[used.phase / 2] + knots[used.phase.div_ceil(2)];
        }
        twice / 2.0
    }

    #[inline(always)]
    pub fn step(&mut self, used: &Used, change: f32) {
        let spill: [f32; KNOTS] = std::array::from_fn(|knot| {
            let distance = used.phase.abs_diff(2 * knot);
            SPILL.get(distance).copied().unwrap_or(0.0)
        });
        for &weight in &used.weights {
            let Weight { knots, sightings } = &mut self.weights[weight];
            for knot in 0..KNOTS {
                sightings[knot] += spill[knot];
                knots[knot] += change * spill[knot] / (PRIOR_SIGHTINGS + sightings[knot]).sqrt();
            }
        }
    }

    /// Rounds to the file's steps. A knot repeats the last when changing it would save less squared error
    /// than `thrift` over all its sightings, as repeats cost almost nothing in the file.
    pub fn rounded(&self, thrift: f32) -> Vec<Knots> {
        let round = |weight: &Weight| {
            let mut last = 0.0;
            std::array::from_fn(|knot| {
                let wanted = weight.knots[knot] * STEPS_PER_DISC as f32;
                let saved = (wanted - last).powi(2) - (wanted - wanted.round()).powi(2);
                if saved * weight.sightings[knot] >= thrift {
                    last = wanted.round();
                }
                last as i8
            })
        };
        self.weights.iter().map(round).collect()
    }

    /// All that a checkpoint must hold.
    pub fn numbers(&mut self) -> impl Iterator<Item = &mut f32> {
        self.weights
            .iter_mut()
            .flat_map(|weight| weight.knots.iter_mut().chain(&mut weight.sightings))
    }
}
