//! Which squares make up each pattern, and where its weights lie in the table.
//!
//! A pattern's contents are a number in balanced ternary: +1 for the mover's disc, -1 for the
//! opponent's. Changing sides then only changes the number's sign.

use super::access::{ACCESS_ENTRIES, access_mirror_images};

/// Squares as 0xRC: row, then column.
const SHAPES: [&[u8]; 13] = [
    &[0x00, 0x01, 0x10, 0x11, 0x02, 0x20, 0x12, 0x21, 0x22],
    &[0x00, 0x01, 0x10, 0x11, 0x02, 0x12, 0x03, 0x13, 0x04, 0x14],
    &[0x00, 0x01, 0x10, 0x11, 0x02, 0x20, 0x12, 0x21, 0x03, 0x30],
    &[0x00, 0x07, 0x11, 0x16, 0x01, 0x06, 0x02, 0x05, 0x03, 0x04],
    &[0x00, 0x07, 0x02, 0x03, 0x04, 0x05, 0x12, 0x13, 0x14, 0x15],
    &[0x10, 0x17, 0x11, 0x16, 0x12, 0x15, 0x13, 0x14],
    &[0x20, 0x27, 0x21, 0x26, 0x22, 0x25, 0x23, 0x24],
    &[0x30, 0x37, 0x31, 0x36, 0x32, 0x35, 0x33, 0x34],
    &[0x00, 0x77, 0x11, 0x66, 0x22, 0x55, 0x33, 0x44],
    &[0x01, 0x67, 0x12, 0x56, 0x23, 0x45, 0x34],
    &[0x02, 0x57, 0x13, 0x46, 0x24, 0x35],
    &[0x03, 0x47, 0x14, 0x36, 0x25],
    &[0x04, 0x37, 0x15, 0x26],
];

/// The shapes in all their distinct places on the board.
pub const PATTERNS: usize = 54;
/// Rounded up to whole vectors.
pub const LANES: usize = 64;
pub const TABLE_SIZE: usize = LAYOUT.size;

pub struct Layout {
    /// What the mover's disc on each square adds to each pattern's number.
    pub digits: [[i16; LANES]; 64],
    /// Each pattern's entry when its squares are empty.
    pub origins: [usize; PATTERNS],
    size: usize,
}

/// The board's symmetries.
pub const VIEWS: usize = 8;

/// For a square counted from a1.
pub const fn turned(square: usize, symmetry: u8) -> usize {
    transformed((square / 8 * 16 + square % 8) as u8, symmetry)
}

const fn transformed(square: u8, symmetry: u8) -> usize {
    let row = (square >> 4) ^ (7 * (symmetry & 1));
    let column = (square & 7) ^ (7 * (symmetry >> 1 & 1));
    (if symmetry & 4 == 0 {
        row * 8 + column
    } else {
        column * 8 + row
    }) as usize
}

const fn covered(shape: &[u8], symmetry: u8) -> u64 {
    match shape {
        [] => 0,
        [square, rest @ ..] => 1 << transformed(*square, symmetry) | covered(rest, symmetry),
    }
}

const fn is_new_place(shape: &[u8], symmetry: u8) -> bool {
    let mut earlier = 0;
    while earlier < symmetry && covered(shape, earlier) != covered(shape, symmetry) {
        earlier += 1;
    }
    earlier == symmetry
}

pub const LAYOUT: Layout = {
    let mut layout = Layout {
        digits: [[0; LANES]; 64],
        origins: [0; PATTERNS],
        size: ACCESS_ENTRIES,
    };
    let (mut shapes, mut pattern) = (SHAPES.as_slice(), 0);
    while let [shape, rest @ ..] = shapes {
        let entries = 3usize.pow(shape.len() as u32);
        let mut symmetry = 0;
        while symmetry < 8 {
            if is_new_place(shape, symmetry) {
                let mut digit = 0;
                while digit < shape.len() {
                    // The corners lead, which keeps the entries that one search needs close together.
                    layout.digits[transformed(shape[digit], symmetry)][pattern] =
                        3i16.pow((shape.len() - 1 - digit) as u32);
                    digit += 1;
                }
                layout.origins[pattern] = layout.size + entries / 2;
                pattern += 1;
            }
            symmetry += 1;
        }
        layout.size += entries;
        shapes = rest;
    }
    assert!(pattern == PATTERNS);
    layout
};

/// A symmetrical shape's mirror images share one weight.
pub struct Sharing {
    /// For each entry of the table, the number of its weight.
    pub weight_of: Vec<u32>,
    pub weights: usize,
}

impl Sharing {
    pub fn compute() -> Self {
        let mut sharing = Self {
            weight_of: Vec::new(),
            weights: 0,
        };
        let shapes = SHAPES.iter().map(|shape| mirror_images(shape, 3));
        for images in [access_mirror_images()].into_iter().chain(shapes) {
            let start = sharing.weight_of.len();
            for (entry, image) in images.into_iter().enumerate() {
                let weight = if image < entry {
                    sharing.weight_of[start + image]
                } else {
                    sharing.weights += 1;
                    sharing.weights as u32 - 1
                };
                sharing.weight_of.push(weight);
            }
        }
        sharing
    }
}

/// For each of a shape's entries, the entry of its mirror image; itself if the shape has no symmetry.
pub fn mirror_images(shape: &[u8], states: usize) -> Vec<usize> {
    let mirror = (1..8)
        .find(|&symmetry| covered(shape, symmetry) == covered(shape, 0))
        .unwrap_or(0);
    shape.iter().fold(vec![0], |images, &square| {
        let image = shape
            .iter()
            .rev()
            .position(|&other| transformed(other, 0) == transformed(square, mirror));
        let power = states.pow(image.unwrap_or_default() as u32);
        images
            .iter()
            .flat_map(|&high| (0..states).map(move |state| high + state * power))
            .collect()
    })
}
