use std::fmt;
use std::str::FromStr;

use crate::Malformed;
use crate::text::serde_as_text;

/// A cell of a `SIDE`×`SIDE` board, written as column letter and row number: a1 is the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square<const SIDE: u8>(u8);

impl<const SIDE: u8> Square<SIDE> {
    /// Counts along the rows from 0.
    pub fn from_index(index: usize) -> Option<Self> {
        (index < usize::from(SIDE * SIDE)).then_some(Self(index as u8))
    }

    pub fn all() -> impl DoubleEndedIterator<Item = Self> {
        (0..SIDE * SIDE).map(Self)
    }

    pub fn index(self) -> usize {
        usize::from(self.0)
    }

    pub fn column(self) -> u8 {
        self.0 % SIDE
    }

    pub fn row(self) -> u8 {
        self.0 / SIDE
    }

    pub(crate) const fn at(column: u8, row: u8) -> Self {
        Self(row * SIDE + column)
    }

    /// The rows, the columns and the two diagonals.
    pub(crate) fn lines<const LENGTH: usize>() -> impl Iterator<Item = [Self; LENGTH]> {
        let rows = (0..SIDE).map(|row| (row * SIDE, 1));
        let columns = (0..SIDE).map(|column| (column, SIDE));
        rows.chain(columns)
            .chain([(0, SIDE + 1), (SIDE - 1, SIDE - 1)])
            .map(|(first, stride)| std::array::from_fn(|n| Self(first + stride * n as u8)))
    }
}

impl<const SIDE: u8> fmt::Display for Square<SIDE> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a' + self.column()), self.row() + 1)
    }
}

impl<const SIDE: u8> FromStr for Square<SIDE> {
    type Err = Malformed;

    /// Takes either letter case.
    fn from_str(text: &str) -> Result<Self, Malformed> {
        let &[letter, digit] = text.as_bytes() else {
            return Err(Malformed);
        };
        let column = letter.to_ascii_lowercase().wrapping_sub(b'a');
        let row = digit.wrapping_sub(b'1');
        if column < SIDE && row < SIDE {
            Ok(Self::at(column, row))
        } else {
            Err(Malformed)
        }
    }
}

serde_as_text!(Square<SIDE>, const SIDE: u8);
