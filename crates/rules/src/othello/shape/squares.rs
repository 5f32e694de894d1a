//! Sets of squares, and the shapes that players talk of.

use std::ops::{BitAnd, BitOr, Sub};

use crate::othello::{Colour, Position, Square};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Squares(pub(super) u64);

impl Squares {
    pub const NONE: Self = Self(0);
    pub const CORNERS: Self = Self(0x8100_0000_0000_0081);
    pub const EDGES: Self = Self(0xff81_8181_8181_81ff);

    pub fn discs(position: &Position, colour: Colour) -> Self {
        Self(position.discs(colour))
    }

    pub fn empty(position: &Position) -> Self {
        Self(!(position.discs(Colour::Black) | position.discs(Colour::White)))
    }

    /// As if it were that side's turn.
    pub fn moves(position: &Position, colour: Colour) -> Self {
        Position::from_fn(colour, |square| position.at(square))
            .legal_moves()
            .collect()
    }

    /// That side's discs that touch an empty square.
    pub fn frontier(position: &Position, colour: Colour) -> Self {
        Self::discs(position, colour) & Self::empty(position).grown()
    }

    /// That side's discs in a row of three or more off the edges, which all face empty squares on one side.
    pub fn walls(position: &Position, colour: Colour) -> Self {
        let (discs, empty) = (
            Self::discs(position, colour) - Self::EDGES,
            Self::empty(position).0,
        );
        let rows = |facing: u64, step: u32| {
            let facing = discs.0 & facing;
            let middles = facing & facing << step & facing >> step;
            middles | middles << step | middles >> step
        };
        Self(rows(empty << 8, 1) | rows(empty >> 8, 1) | rows(empty << 1, 8) | rows(empty >> 1, 8))
    }

    /// The X- and C-squares of the corners that are empty.
    pub fn risky(position: &Position) -> Self {
        (Self::CORNERS & Self::empty(position)).grown() - Self::CORNERS
    }

    /// The quarter of the board that holds the square.
    pub fn quarter(square: Square) -> Self {
        Self(0x0f0f_0f0f << (square.index() & 0x24))
    }

    /// The groups of empty squares that touch each other.
    pub fn regions(position: &Position) -> Vec<Self> {
        let (mut left, mut regions) = (Self::empty(position), Vec::new());
        while let Some(square) = left.first() {
            let mut region = Self::from(square);
            while region.grown() & left != region {
                region = region.grown() & left;
            }
            regions.push(region);
            left = left - region;
        }
        regions
    }

    /// With every square that touches one of them.
    pub fn grown(self) -> Self {
        let wide =
            self.0 | self.0 << 1 & 0xfefe_fefe_fefe_fefe | self.0 >> 1 & 0x7f7f_7f7f_7f7f_7f7f;
        Self(wide | wide << 8 | wide >> 8)
    }

    pub fn has(self, square: Square) -> bool {
        self & square.into() != Self::NONE
    }

    pub fn count(self) -> u32 {
        self.0.count_ones()
    }

    pub fn first(self) -> Option<Square> {
        Square::from_index(self.0.trailing_zeros() as usize)
    }

    pub fn iter(self) -> impl Iterator<Item = Square> {
        Square::all().filter(move |&square| self.has(square))
    }
}

impl From<Square> for Squares {
    fn from(square: Square) -> Self {
        Self(1 << square.index())
    }
}

impl FromIterator<Square> for Squares {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Self {
        squares
            .into_iter()
            .fold(Self::NONE, |all, square| all | square.into())
    }
}

impl BitAnd for Squares {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Squares {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Sub for Squares {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

/// The square so many columns and rows away, if that is on the board.
pub(super) fn beside(square: Square, (columns, rows): (i8, i8)) -> Option<Square> {
    let on_board = |line: u8, step| line.checked_add_signed(step).filter(|&line| line < 8);
    Square::from_index(
        (8 * on_board(square.row(), rows)? + on_board(square.column(), columns)?).into(),
    )
}

/// An edge square that lies between two of that side's discs on its edge.
pub fn is_gap(position: &Position, square: Square, colour: Colour) -> bool {
    let (columns, rows) = match (square.column(), square.row()) {
        (0 | 7, _) => (0, 1),
        (_, 0 | 7) => (1, 0),
        _ => return false,
    };
    let holds = |step| beside(square, step).and_then(|next| position.at(next)) == Some(colour);
    holds((columns, rows)) && holds((-columns, -rows))
}
