//! Teaching the patterns and the network together, so that each takes on what the other can't express.

use asobiba_rules::SeededDice;

use super::Sample;
use super::network_learner::NetworkLearner;
use super::pattern_learner::PatternLearner;
use crate::othello::DISC;
use crate::othello::eval::{Calibration, Contents, Inputs, Weights};
use crate::othello::kernel::{Kernel, compiled_for, with_kernel};

/// The network steps once for this many samples; the patterns step for each.
const BATCH: usize = 1024;
/// The network's learning rate, as a share of the patterns'.
const NETWORK_RATE: f32 = 0.014;
/// A pull of the network's score towards zero. It leaves to the patterns all that they can learn, so that
/// their sum alone is good enough to order moves.
const MODESTY: f32 = 0.03;
/// In discs. A larger error is mostly a tactic that no evaluation can see, and teaches no more than this.
const MOST_ERROR: f32 = 12.0;
/// Rounding this coarsely shrinks the file, and costs nothing that a match could measure.
const FILE_THRIFT: f32 = 200.0;

pub struct Learner {
    patterns: PatternLearner,
    network: NetworkLearner,
}

impl Learner {
    /// Knows nothing.
    pub fn new(seed: u64) -> Self {
        Self {
            patterns: PatternLearner::new(),
            network: NetworkLearner::new(&mut SeededDice::new(seed)),
        }
    }

    /// Learns from each sample once, and returns the sum of the squares of the errors before it did, in discs.
    pub fn learn(&mut self, samples: &[Sample], rate: f32) -> f64 {
        with_kernel!(kernel => samples.chunks(BATCH).map(|batch| self.learn_batch(kernel, batch, rate)).sum())
    }

    fn learn_batch<K: Kernel>(&mut self, kernel: K, batch: &[Sample], rate: f32) -> f64 {
        compiled_for!(kernel, {
            let mut squares = 0.0;
            for &Sample { board, score } in batch {
                let (moves, replies) = (kernel.moves(board), kernel.moves(board.passed()));
                let used = self.patterns.used(board, moves, replies);
                let sum = self.patterns.sum(&used);
                let inputs = Inputs::of(board, moves, replies);
                let pass = self.network.forward(inputs, board.empties());
                let error = score / DISC as f32 - sum - pass.score;
                let lesson = error.clamp(-MOST_ERROR, MOST_ERROR);
                self.patterns.step(&used, rate * lesson);
                self.network.backward(&pass, lesson - MODESTY * pass.score);
                squares += f64::from(error * error);
            }
            self.network.step(rate * NETWORK_RATE);
            squares
        })
    }

    pub fn weights(&self) -> Weights {
        Weights::new(&self.contents(0.0), &self.patterns.sharing)
    }

    /// It has yet to go through [`calibrate`](super::calibrate).
    pub fn weights_file(&self) -> Vec<u8> {
        self.contents(FILE_THRIFT).encode()
    }

    fn contents(&self, thrift: f32) -> Contents {
        Contents {
            patterns: self.patterns.rounded(thrift),
            network: self.network.rounded(),
            calibration: Calibration::TYPICAL,
        }
    }

    fn numbers(&mut self) -> impl Iterator<Item = &mut f32> {
        self.patterns.numbers().chain(self.network.numbers())
    }

    pub fn checkpoint(&mut self) -> Vec<u8> {
        self.numbers()
            .flat_map(|number| number.to_le_bytes())
            .collect()
    }

    /// `None` if the bytes are not a whole checkpoint.
    pub fn from_checkpoint(bytes: &[u8]) -> Option<Self> {
        let (mut learner, mut stored) = (Self::new(0), bytes.as_chunks().0.iter());
        for number in learner.numbers() {
            *number = f32::from_le_bytes(*stored.next()?);
        }
        stored.next().is_none().then_some(learner)
    }
}
