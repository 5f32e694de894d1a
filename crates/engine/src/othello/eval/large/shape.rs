//! Which patterns of squares a large network looks up. Its file says so, and so any shape loads.

use asobiba_rules::othello::Square;

pub const MOST_PATTERNS: usize = 24;
/// More would not number their contents in 16 bits.
const MOST_SQUARES: usize = 10;

/// The corners come first in each, which keeps the rows that one search needs close together.
const USUAL: [&str; 14] = [
    "a1 b1 a2 b2 c1 a3 c2 b3 c3",
    "a1 b1 a2 b2 c1 a3 c2 b3 d1 a4",
    "a1 b1 a2 b2 c1 c2 d1 d2 e1 e2",
    "a1 h1 b2 g2 b1 g1 c1 f1 d1 e1",
    "a1 a8 a2 a7 a3 a6 a4 a5",
    "h1 g1 h2 g2 f1 f2 e1 e2",
    "c1 d1 e1 f1 c2 d2 e2 f2",
    "b1 c1 d1 b2 c2 d2 b3 c3 d3",
    "a3 a4 b3 b4 c3 c4 d3 d4",
    "a2 h2 b2 g2 c2 f2 d2 e2",
    "a3 h3 b3 g3 c3 f3 d3 e3",
    "a4 h4 b4 g4 c4 f4 d4 e4",
    "a1 h8 b2 g7 c3 f6 d4 e5",
    "b1 h7 c2 g6 d3 f5 e4",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a shape has 1 to {MOST_PATTERNS} patterns, each of 1 to {MOST_SQUARES} different squares")]
pub struct BadShape;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shape(Vec<Vec<usize>>);

impl Shape {
    /// # Errors
    /// There are too many patterns or squares, or none, or a pattern repeats a square.
    pub fn new(patterns: &[Vec<Square>]) -> Result<Self, BadShape> {
        let is_sound = |squares: &Vec<Square>| {
            let is_new = |(place, square)| !squares[..place].contains(square);
            (1..=MOST_SQUARES).contains(&squares.len()) && squares.iter().enumerate().all(is_new)
        };
        if !(1..=MOST_PATTERNS).contains(&patterns.len()) || !patterns.iter().all(is_sound) {
            return Err(BadShape);
        }
        let indices = |squares: &Vec<Square>| squares.iter().map(|it| it.index()).collect();
        Ok(Self(patterns.iter().map(indices).collect()))
    }

    pub(super) fn patterns(&self) -> &[Vec<usize>] {
        &self.0
    }

    /// The number of patterns, then each one's length and squares.
    pub(in crate::othello) fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = vec![self.0.len() as u8];
        for squares in &self.0 {
            bytes.push(squares.len() as u8);
            bytes.extend(squares.iter().map(|&square| square as u8));
        }
        bytes
    }

    /// Takes only its own bytes.
    pub(in crate::othello) fn from_bytes(bytes: &mut impl Iterator<Item = u8>) -> Option<Self> {
        let count = bytes.next()?;
        let pattern = |_| {
            (0..bytes.next()?)
                .map(|_| Square::from_index(bytes.next()?.into()))
                .collect()
        };
        Self::new(&(0..count).map(pattern).collect::<Option<Vec<_>>>()?).ok()
    }
}

impl Default for Shape {
    fn default() -> Self {
        let squares = |names: &str| {
            names
                .split(' ')
                .flat_map(str::parse)
                .map(Square::index)
                .collect()
        };
        Self(USUAL.map(squares).into())
    }
}
