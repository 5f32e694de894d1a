//! The weights file: a name, a version byte, then a zlib stream, whose checksum covers the weights.
//!
//! The version says which network it holds: 3 the small one, whose shape is fixed, and 4 a large one.
//!
//! The stream holds every pattern weight's first knot, then every one's change to the second, and so on. Then comes the
//! network. Last are the leans, a byte each, and the weights of the disagreement. Numbers are little-endian.
//!
//! - The small network is its first layer, a byte for each weight, and its second as `f32`.
//! - A large one is its width in a byte, its [`Shape`], a grain for each row that can be looked up, the rows whose grain
//!   isn't 0, and the dense rows as `i16`.
//! - Version 2 has no calibration, and a smaller network than 3: no runs among its inputs, and half the judges.

use bytemuck::{Pod, cast_slice, cast_slice_mut};
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::stream::{InflateState, inflate};
use miniz_oxide::{DataFormat, MZFlush, MZStatus};

use super::calibration::Calibration;
use super::large::{DENSE_ROWS, LargeWeights, Layout, Shape, WIDTH, blank_rows};
use super::small::{HEADS, INPUTS, JUDGES, RUNS, SmallWeights, UNITS};

const NAME: &[u8] = b"asobiba-othello";
const SMALL: u8 = 3;
const LARGE: u8 = 4;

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

pub enum NetworkWeights {
    Small(Box<SmallWeights>),
    Large(LargeWeights),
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
        let mut stream: Vec<u8> = cast_slice(&changes).into();
        let version = match &self.network {
            NetworkWeights::Small(network) => {
                stream.extend(cast_slice::<_, u8>(&network.first));
                let heads = network.heads.as_flattened().as_flattened();
                stream.extend(heads.iter().flat_map(|weight| weight.to_le_bytes()));
                SMALL
            }
            NetworkWeights::Large(network) => {
                stream.push(WIDTH as u8);
                stream.extend(network.shape.to_bytes());
                stream.extend(&network.grains);
                for (row, _) in (network.rows.iter().zip(&network.grains)).filter(|it| *it.1 > 0) {
                    stream.extend(cast_slice::<_, u8>(&row.0));
                }
                let dense = network.dense.as_flattened();
                stream.extend(dense.iter().flat_map(|weight| weight.to_le_bytes()));
                LARGE
            }
        };
        stream.extend(cast_slice::<_, u8>(&self.calibration.lean));
        stream.extend(
            self.calibration
                .disagreement
                .map(f32::to_le_bytes)
                .as_flattened(),
        );
        [NAME, &[version], &compress_to_vec_zlib(&stream, 10)].concat()
    }

    /// `patterns` is how many pattern weights there are.
    pub fn decode(file: &[u8], patterns: usize) -> Result<Self, BadWeights> {
        let versioned = file.strip_prefix(NAME).ok_or(BadWeights::NotWeights)?;
        let Some((&version @ (2 | SMALL | LARGE), stream)) = versioned.split_first() else {
            return Err(BadWeights::OtherVersion);
        };
        let mut reader = Reader {
            state: InflateState::new_boxed(DataFormat::Zlib),
            rest: stream,
        };
        let contents = reader.contents(version, patterns);
        contents
            .filter(|_| reader.inflate(&mut [0]) == Some((0, MZStatus::StreamEnd)))
            .ok_or(BadWeights::Damaged)
    }
}

/// Inflates each weight straight into its place, since a worker never gives back the memory that it once took.
struct Reader<'a> {
    state: Box<InflateState>,
    rest: &'a [u8],
}

impl Reader<'_> {
    /// How many bytes it wrote.
    fn inflate(&mut self, place: &mut [u8]) -> Option<(usize, MZStatus)> {
        let result = inflate(&mut self.state, self.rest, place, MZFlush::None);
        self.rest = &self.rest[result.bytes_consumed..];
        Some((result.bytes_written, result.status.ok()?))
    }
    fn contents(&mut self, version: u8, patterns: usize) -> Option<Contents> {
        let patterns = self.patterns(patterns)?;
        let network = match version {
            LARGE => NetworkWeights::Large(self.large_network()?),
            SMALL => NetworkWeights::Small(self.small_network(INPUTS, JUDGES)?.into()),
            _ => NetworkWeights::Small(self.small_network(RUNS, JUDGES / 2)?.into()),
        };
        let mut calibration = Calibration::TYPICAL;
        if version >= SMALL {
            self.bytes(&mut calibration.lean)?;
            self.floats(&mut calibration.disagreement)?;
        }
        Some(Contents {
            patterns,
            network,
            calibration,
        })
    }

    fn patterns(&mut self, count: usize) -> Option<Vec<Knots>> {
        let mut changes = vec![0i8; count * KNOTS];
        self.bytes(&mut changes)?;
        let knots = |weight: usize| {
            let mut value = 0i8;
            std::array::from_fn(|knot| {
                value = value.wrapping_add(changes[knot * count + weight]);
                value
            })
        };
        Some((0..count).map(knots).collect())
    }

    fn large_network(&mut self) -> Option<LargeWeights> {
        self.byte().filter(|&width| usize::from(width) == WIDTH)?;
        let shape = Shape::from_bytes(&mut std::iter::from_fn(|| self.byte()))?;
        let mut grains = vec![0u8; Layout::count_rows(&shape)];
        self.bytes(&mut grains)?;
        let mut rows = blank_rows(grains.len());
        for (row, _) in rows.iter_mut().zip(&grains).filter(|it| *it.1 > 0) {
            self.bytes(&mut row.0)?;
        }
        let mut dense = vec![[[0; 2]; WIDTH]; DENSE_ROWS];
        self.bytes(&mut dense)?;
        let row = |row: &[[u8; 2]; WIDTH]| row.map(i16::from_le_bytes);
        Some(LargeWeights {
            shape,
            grains,
            rows,
            dense: dense.iter().map(row).collect(),
        })
    }

    /// What the file doesn't hold is zero.
    fn small_network(&mut self, inputs: usize, judges: usize) -> Option<SmallWeights> {
        let mut network = SmallWeights {
            first: vec![[0; UNITS]; INPUTS],
            heads: [[[0.0; _]; JUDGES]; HEADS],
        };
        self.bytes(network.first[..inputs].as_flattened_mut())?;
        for head in &mut network.heads {
            self.floats(head[..judges].as_flattened_mut())?;
        }
        Some(network)
    }

    fn bytes(&mut self, numbers: &mut [impl Pod]) -> Option<()> {
        let mut place: &mut [u8] = cast_slice_mut(numbers);
        while !place.is_empty() {
            let (written, _) = self.inflate(place).filter(|&(written, _)| written > 0)?;
            place = &mut place[written..];
        }
        Some(())
    }

    fn byte(&mut self) -> Option<u8> {
        let mut byte = [0];
        self.bytes(&mut byte).map(|()| byte[0])
    }

    fn floats(&mut self, numbers: &mut [f32]) -> Option<()> {
        for number in numbers {
            let mut bytes = [0; 4];
            self.bytes(&mut bytes)?;
            *number = f32::from_le_bytes(bytes);
        }
        Some(())
    }
}
