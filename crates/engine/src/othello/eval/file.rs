//! The weights file: a name, a version byte, then a zlib stream, whose checksum covers the weights.
//!
//! The stream holds every pattern weight's first knot, then every one's change to the second, and so on.
//! Then come the network's first layer, a byte for each weight, and its second as little-endian `f32`.
//! Last are the leans, a byte each, and the weights of the disagreement as `f32`.
//!
//! Version 2 has no calibration, and a smaller network: no runs among its inputs, and half the judges.

use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;

use super::calibration::Calibration;
use super::inputs::{INPUTS, RUNS};
use super::network::{HEADS, JUDGES, NetworkWeights, UNITS};

const NAME: &[u8] = b"asobiba-othello";
const VERSION: u8 = 3;
/// More than any version's stream holds.
const LONGEST: usize = 4 << 20;

pub const KNOTS: usize = 8;
pub const STEPS_PER_DISC: i32 = 4;

/// One weight's values from the end of the game to its start, in steps.
pub type Knots = [i8; KNOTS];

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadWeights {
    #[error("not a weights file")]
    NotWeights,
    #[error("the weights are for another release")]
    OtherVersion,
    #[error("the weights are damaged")]
    Damaged,
}

pub struct Contents {
    pub patterns: Vec<Knots>,
    pub network: NetworkWeights,
    pub calibration: Calibration,
}

impl Contents {
    pub fn encode(&self) -> Vec<u8> {
        let change = |knots: &Knots, knot: usize| {
            knots[knot].wrapping_sub(knot.checked_sub(1).map_or(0, |last| knots[last]))
        };
        let changes: Vec<i8> = (0..KNOTS)
            .flat_map(|knot| self.patterns.iter().map(move |knots| change(knots, knot)))
            .collect();
        let bytes = |numbers: &[i8]| {
            numbers
                .iter()
                .map(|number| number.cast_unsigned())
                .collect()
        };
        let floats = |numbers: &[f32]| {
            numbers
                .iter()
                .flat_map(|number| number.to_le_bytes())
                .collect()
        };
        let parts: [Vec<u8>; _] = [
            bytes(&changes),
            bytes(self.network.first.as_flattened()),
            floats(self.network.heads.as_flattened().as_flattened()),
            bytes(&self.calibration.lean),
            floats(&self.calibration.disagreement),
        ];
        [NAME, &[VERSION], &compress_to_vec_zlib(&parts.concat(), 10)].concat()
    }

    /// `patterns` is how many pattern weights there are.
    pub fn decode(file: &[u8], patterns: usize) -> Result<Self, BadWeights> {
        let versioned = file.strip_prefix(NAME).ok_or(BadWeights::NotWeights)?;
        let Some((&version @ (2 | VERSION), stream)) = versioned.split_first() else {
            return Err(BadWeights::OtherVersion);
        };
        let bytes =
            decompress_to_vec_zlib_with_limit(stream, LONGEST).or(Err(BadWeights::Damaged))?;
        let mut rest = Reader(&bytes);
        let contents = rest.contents(version, patterns);
        contents
            .filter(|_| rest.0.is_empty())
            .ok_or(BadWeights::Damaged)
    }
}

/// What is left of the stream.
struct Reader<'a>(&'a [u8]);

impl Reader<'_> {
    fn contents(&mut self, version: u8, patterns: usize) -> Option<Contents> {
        let patterns = self.patterns(patterns)?;
        let (network, calibration) = if version == VERSION {
            let network = self.network(INPUTS, JUDGES)?;
            let mut calibration = Calibration::TYPICAL;
            self.bytes(&mut calibration.lean)?;
            self.floats(&mut calibration.disagreement)?;
            (network, calibration)
        } else {
            (self.network(RUNS, JUDGES / 2)?, Calibration::TYPICAL)
        };
        Some(Contents {
            patterns,
            network,
            calibration,
        })
    }

    fn patterns(&mut self, count: usize) -> Option<Vec<Knots>> {
        let changes = self.0.split_off(..count * KNOTS)?;
        let knots = |weight: usize| {
            let mut value = 0i8;
            std::array::from_fn(|knot| {
                value = value.wrapping_add(changes[knot * count + weight].cast_signed());
                value
            })
        };
        Some((0..count).map(knots).collect())
    }

    /// What the file doesn't hold is zero.
    fn network(&mut self, inputs: usize, judges: usize) -> Option<NetworkWeights> {
        let mut network = NetworkWeights {
            first: vec![[0; UNITS]; INPUTS],
            heads: [[[0.0; _]; JUDGES]; HEADS],
        };
        self.bytes(network.first[..inputs].as_flattened_mut())?;
        for head in &mut network.heads {
            self.floats(head[..judges].as_flattened_mut())?;
        }
        Some(network)
    }

    fn bytes(&mut self, numbers: &mut [i8]) -> Option<()> {
        for number in numbers {
            *number = self.0.split_off_first()?.cast_signed();
        }
        Some(())
    }

    fn floats(&mut self, numbers: &mut [f32]) -> Option<()> {
        for number in numbers {
            *number = f32::from_le_bytes(self.0.split_off(..4)?.try_into().ok()?);
        }
        Some(())
    }
}
