//! Fitting the weights to samples by stochastic gradient descent.

use super::Sample;
use crate::othello::DISC;
use crate::othello::eval::{
    self, FEATURES, Features, KNOTS, Knots, STEPS_PER_DISC, Sharing, Weights, phase,
};
use crate::othello::kernel::{Kernel, compiled_for, with_kernel};

/// A weight's step shrinks with the root of how often it was seen, plus this.
const PRIOR_SIGHTINGS: f32 = 64.0;
/// Rounding this coarsely shrinks the file, and costs nothing that a match could measure.
const FILE_THRIFT: f32 = 200.0;
/// How much a sample teaches the knots at each distance in phases, which lets rare patterns borrow from their neighbours.
const SPILL: [f32; 6] = [1.0, 0.8, 0.4, 0.2, 0.1, 0.04];

#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Weight {
    /// In discs.
    knots: [f32; KNOTS],
    sightings: [f32; KNOTS],
}

pub struct Learner {
    sharing: Sharing,
    weights: Vec<Weight>,
}

impl Default for Learner {
    /// Knows nothing.
    fn default() -> Self {
        let sharing = Sharing::compute();
        Self {
            weights: vec![Weight::default(); sharing.weights],
            sharing,
        }
    }
}

impl Learner {
    /// Takes one step for each sample, and returns the root mean square of the errors before them, in discs.
    pub fn learn(&mut self, samples: &[Sample], rate: f32) -> f64 {
        let squares: f64 = with_kernel!(kernel => samples.iter().map(|sample| self.step(kernel, sample, rate).powi(2)).sum());
        (squares / samples.len() as f64).sqrt()
    }

    fn step<K: Kernel>(&mut self, kernel: K, sample: &Sample, rate: f32) -> f64 {
        compiled_for!(kernel, {
            let (board, phase) = (sample.board, phase(sample.board.empties()));
            let entries = Features::of(board).entries(
                board,
                kernel.moves(board),
                kernel.moves(board.passed()),
            );
            let used: [usize; FEATURES] =
                entries.map(|entry| self.sharing.weight_of[entry] as usize);
            let mut error = sample.score / DISC as f32;
            for weight in used {
                let knots = &self.weights[weight].knots;
                error -= (knots[phase / 2] + knots[phase.div_ceil(2)]) / 2.0;
            }
            let spill: [f32; KNOTS] = std::array::from_fn(|knot| {
                SPILL.get(phase.abs_diff(2 * knot)).copied().unwrap_or(0.0)
            });
            for weight in used {
                let Weight { knots, sightings } = &mut self.weights[weight];
                for knot in 0..KNOTS {
                    sightings[knot] += spill[knot];
                    knots[knot] +=
                        rate * error * spill[knot] / (PRIOR_SIGHTINGS + sightings[knot]).sqrt();
                }
            }
            f64::from(error)
        })
    }

    /// Rounds to the file's steps. A knot repeats the last when changing it would save less squared error
    /// than `thrift` over all its sightings, as repeats cost almost nothing in the file.
    fn rounded(&self, thrift: f32) -> Vec<Knots> {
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

    pub fn weights(&self) -> Weights {
        Weights::from_knots(&self.rounded(0.0), &self.sharing)
    }

    pub fn weights_file(&self) -> Vec<u8> {
        eval::encode(&self.rounded(FILE_THRIFT))
    }

    pub fn checkpoint(&self) -> Vec<u8> {
        let numbers = self
            .weights
            .iter()
            .flat_map(|weight| weight.knots.into_iter().chain(weight.sightings));
        numbers.flat_map(f32::to_le_bytes).collect()
    }

    /// `None` if the bytes are not a whole checkpoint.
    pub fn from_checkpoint(bytes: &[u8]) -> Option<Self> {
        let mut learner = Self::default();
        let mut numbers = bytes
            .as_chunks()
            .0
            .iter()
            .map(|&number| f32::from_le_bytes(number));
        for weight in &mut learner.weights {
            for number in weight.knots.iter_mut().chain(&mut weight.sightings) {
                *number = numbers.next()?;
            }
        }
        numbers.next().is_none().then_some(learner)
    }
}
