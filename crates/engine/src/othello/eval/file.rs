//! The weights file: a name, a version byte, then a zlib stream, whose checksum covers the weights.
//! The stream holds every weight's first knot, then every weight's change to the second, and so on.

use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;

const NAME: &[u8] = b"asobiba-othello";
const VERSION: u8 = 1;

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

pub fn encode(weights: &[Knots]) -> Vec<u8> {
    let change = |knots: &Knots, knot: usize| {
        knots[knot].wrapping_sub(knot.checked_sub(1).map_or(0, |last| knots[last]))
    };
    let changes: Vec<u8> = (0..KNOTS)
        .flat_map(|knot| weights.iter().map(move |knots| change(knots, knot) as u8))
        .collect();
    [NAME, &[VERSION], &compress_to_vec_zlib(&changes, 10)].concat()
}

pub fn decode(file: &[u8], count: usize) -> Result<Vec<Knots>, BadWeights> {
    let versioned = file.strip_prefix(NAME).ok_or(BadWeights::NotWeights)?;
    let stream = versioned
        .strip_prefix(&[VERSION])
        .ok_or(BadWeights::OtherVersion)?;
    let changes =
        decompress_to_vec_zlib_with_limit(stream, count * KNOTS).or(Err(BadWeights::Damaged))?;
    if changes.len() != count * KNOTS {
        return Err(BadWeights::Damaged);
    }
    let knots = |weight: usize| {
        let mut value = 0i8;
        std::array::from_fn(|knot| {
            value = value.wrapping_add(changes[knot * count + weight] as i8);
            value
        })
    };
    Ok((0..count).map(knots).collect())
}
