//! Teaching the patterns and a network.

use asobiba_rules::SeededDice;

use super::Sample;
use super::large_learner::LargeLearner;
use super::pattern_learner::PatternLearner;
use super::small_learner::SmallLearner;
use crate::othello::DISC;
use crate::othello::eval::large::Shape;
use crate::othello::eval::small::Inputs;
use crate::othello::eval::{Calibration, Contents, NetworkWeights, Weights};
use crate::othello::kernel::{Kernel, compiled_for, with_kernel};

/// The weights that every position uses step once for this many samples; the others step for each.
const BATCH: usize = 1024;
/// The learning rates at full pace.
const PATTERN_RATE: f32 = 0.12;
const SMALL_RATE: f32 = 0.0017;
/// A pull of the small network's score towards zero. It leaves to the patterns all that they can learn, so that
/// their sum alone is good enough to order moves.
const MODESTY: f32 = 0.03;
/// In discs. A larger error is mostly a tactic that no evaluation can see, and teaches no more than this.
const MOST_ERROR: f32 = 12.0;
/// Rounding this coarsely shrinks the file, and costs nothing that a match could measure.
const PATTERN_THRIFT: f32 = 200.0;
const ROW_THRIFT: f32 = 1e5;
/// A row's sightings fade over about so many samples.
const MEMORY: f32 = 1e8;

/// Which network is learnt.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Design {
    Small,
    Large(Shape),
}

enum Student {
    Small(Box<SmallLearner>),
    Large(Box<LargeLearner>),
}

pub struct Learner {
    patterns: PatternLearner,
    network: Student,
}

/// The patterns and the small network learn together, so that each takes on what the other can't express.
fn teach_small<K: Kernel>(
    kernel: K,
    patterns: &mut PatternLearner,
    network: &mut SmallLearner,
    batch: &[Sample],
    pace: f32,
) -> f64 {
    compiled_for!(kernel, {
        let mut squares = 0.0;
        for &Sample { board, score } in batch {
            let (moves, replies) = (kernel.moves(board), kernel.moves(board.passed()));
            let used = patterns.used(board, moves, replies);
            let sum = patterns.sum(&used);
            let pass = network.forward(Inputs::of(board, moves, replies), board.empties());
            let error = score / DISC as f32 - sum - pass.score;
            let lesson = error.clamp(-MOST_ERROR, MOST_ERROR);
            patterns.step(&used, pace * PATTERN_RATE * lesson);
            network.backward(&pass, lesson - MODESTY * pass.score);
            squares += f64::from(error * error);
        }
        network.step(pace * SMALL_RATE);
        squares
    })
}

/// The patterns stand in for the large network, so they learn its score. That is so steady that few samples do.
fn teach_large<K: Kernel>(
    kernel: K,
    patterns: &mut PatternLearner,
    network: &mut LargeLearner,
    batch: &[Sample],
    pace: f32,
) -> f64 {
    compiled_for!(kernel, {
        let mut squares = 0.0;
        network.begin_batch();
        for (index, &Sample { board, score }) in batch.iter().enumerate() {
            let guess = network.forward(kernel, board);
            let error = score / DISC as f32 - guess;
            network.backward(error.clamp(-MOST_ERROR, MOST_ERROR), pace);
            squares += f64::from(error * error);
            if index % 4 == 0 {
                let used = patterns.used(board, kernel.moves(board), kernel.moves(board.passed()));
                let error = (guess - patterns.sum(&used)).clamp(-MOST_ERROR, MOST_ERROR);
                patterns.step(&used, pace * PATTERN_RATE * error);
            }
        }
        network.end_batch(pace);
        squares
    })
}

impl Learner {
    /// Knows nothing.
    pub fn new(design: &Design, seed: u64) -> Self {
        let dice = &mut SeededDice::new(seed);
        Self {
            patterns: PatternLearner::new(),
            network: match design {
                Design::Small => Student::Small(SmallLearner::new(dice).into()),
                Design::Large(shape) => {
                    Student::Large(LargeLearner::new(shape.clone(), dice).into())
                }
            },
        }
    }

    /// Learns from each sample once, and returns the sum of the squares of the errors before it did, in discs.
    /// `pace` scales the learning rates, and is at most 1.
    pub fn learn(&mut self, samples: &[Sample], pace: f32) -> f64 {
        let Self { patterns, network } = self;
        if let Student::Large(network) = network {
            network
                .sparse
                .forget_sightings(MEMORY / (MEMORY + samples.len() as f32));
        }
        let teach = |batch| match network {
            Student::Small(network) => {
                with_kernel!(kernel => teach_small(kernel, patterns, network, batch, pace))
            }
            Student::Large(network) => {
                with_kernel!(kernel => teach_large(kernel, patterns, network, batch, pace))
            }
        };
        samples.chunks(BATCH).map(teach).sum()
    }

    pub fn weights(&self) -> Weights {
        Weights::new(self.contents(0.0), &self.patterns.sharing)
    }

    /// It has yet to go through [`calibrate`](super::calibrate).
    pub fn weights_file(&self) -> Vec<u8> {
        self.contents(1.0).encode()
    }

    fn contents(&self, thrift: f32) -> Contents {
        Contents {
            patterns: self.patterns.rounded(thrift * PATTERN_THRIFT),
            network: match &self.network {
                Student::Small(network) => NetworkWeights::Small(network.rounded().into()),
                Student::Large(network) => {
                    NetworkWeights::Large(network.rounded(thrift * ROW_THRIFT))
                }
            },
            calibration: Calibration::TYPICAL,
        }
    }

    fn for_each_number(&mut self, mut visit: impl FnMut(&mut f32)) {
        self.patterns.numbers().for_each(&mut visit);
        match &mut self.network {
            Student::Small(network) => network.numbers().for_each(visit),
            Student::Large(network) => network.numbers().for_each(visit),
        }
    }

    /// The shape, which is a lone 0 for the small network, then every number.
    pub fn checkpoint(&mut self) -> Vec<u8> {
        let mut bytes = match &self.network {
            Student::Small(_) => vec![0],
            Student::Large(network) => network.shape.to_bytes(),
        };
        self.for_each_number(|number| bytes.extend_from_slice(&number.to_le_bytes()));
        bytes
    }

    /// `None` if the bytes are not a whole checkpoint.
    pub fn from_checkpoint(bytes: &[u8]) -> Option<(Design, Self)> {
        let mut rest = bytes.iter();
        let design = match rest.next()? {
            0 => Design::Small,
            count => Design::Large(Shape::from_bytes(
                &mut [count].into_iter().chain(&mut rest).copied(),
            )?),
        };
        let bytes = rest.as_slice();
        let (mut learner, mut stored) = (Self::new(&design, 0), bytes.as_chunks().0.iter());
        let mut length = 0;
        learner.for_each_number(|number| {
            *number = stored.next().copied().map_or(0.0, f32::from_le_bytes);
            length += size_of::<f32>();
        });
        (length == bytes.len()).then_some((design, learner))
    }
}
