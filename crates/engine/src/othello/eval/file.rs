//! The weights file: a name, a version byte, then a zlib stream, whose checksum covers the weights.
//! The stream holds every pattern weight's first knot, then every one's change to the second, and so on.
//! Then come the network's first layer, a byte for each weight, and its second as little-endian `f32`.

use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;

use super::inputs::INPUTS;
use super::network::{HEADS, JUDGES, Judge, NetworkWeights, UNITS};

const NAME: &[u8] = b"asobiba-othello";
const VERSION: u8 = 2;
const NETWORK_BYTES: usize = INPUTS * UNITS + HEADS * JUDGES * size_of::<Judge>();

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

pub fn encode(weights: &[Knots], network: &NetworkWeights) -> Vec<u8> {
    let change = |knots: &Knots, knot: usize| {
        knots[knot].wrapping_sub(knot.checked_sub(1).map_or(0, |last| knots[last]))
    };
    let changes = (0..KNOTS).flat_map(|knot| weights.iter().map(move |knots| change(knots, knot)));
    let first = network.first.as_flattened().iter().copied();
    let heads = network.heads.as_flattened().as_flattened();
    let bytes: Vec<u8> = (changes.chain(first).map(i8::cast_unsigned))
        .chain(heads.iter().flat_map(|weight| weight.to_le_bytes()))
        .collect();
    [NAME, &[VERSION], &compress_to_vec_zlib(&bytes, 10)].concat()
}

pub fn decode(file: &[u8], count: usize) -> Result<(Vec<Knots>, NetworkWeights), BadWeights> {
    let versioned = file.strip_prefix(NAME).ok_or(BadWeights::NotWeights)?;
    let stream = versioned
        .strip_prefix(&[VERSION])
        .ok_or(BadWeights::OtherVersion)?;
    let length = count * KNOTS + NETWORK_BYTES;
    let bytes = decompress_to_vec_zlib_with_limit(stream, length).or(Err(BadWeights::Damaged))?;
    if bytes.len() != length {
        return Err(BadWeights::Damaged);
    }
    let (changes, network) = bytes.split_at(count * KNOTS);
    let knots = |weight: usize| {
        let mut value = 0i8;
        std::array::from_fn(|knot| {
            value = value.wrapping_add(changes[knot * count + weight] as i8);
            value
        })
    };
    Ok(((0..count).map(knots).collect(), decode_network(network)))
}

fn decode_network(bytes: &[u8]) -> NetworkWeights {
    let (first, second) = bytes.split_at(INPUTS * UNITS);
    let mut heads = [[[0.0; _]; JUDGES]; HEADS];
    let weights = heads.as_flattened_mut().as_flattened_mut();
    for (weight, &bytes) in weights.iter_mut().zip(second.as_chunks().0) {
        *weight = f32::from_le_bytes(bytes);
    }
    let signed = |row: &[u8; UNITS]| row.map(u8::cast_signed);
    NetworkWeights {
        first: first.as_chunks().0.iter().map(signed).collect(),
        heads,
    }
}
