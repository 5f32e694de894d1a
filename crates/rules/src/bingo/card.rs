use std::fmt;
use std::str::FromStr;

use super::size::Size;
use super::{Ball, Face, Square};
use crate::{Dice, Malformed};

const SIDE: u8 = 5;
const NUMBERS_PER_COLUMN: Ball = 15;
pub(super) const CENTRE: Square = Square::at(2, 2);

/// A [`Face`] of 75-ball Bingo: 24 different numbers round a free centre, each from its column's fifteen.
/// Its text is the cells row by row, with commas between and 0 for the centre.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Card(Face);

impl Card {
    /// With fair dice, every possible card is equally likely.
    pub fn deal(dice: &mut impl Dice) -> Self {
        let columns: Vec<Vec<Ball>> = (0..SIDE)
            .map(|column| {
                let mut pool: Vec<Ball> = numbers_of(column).collect();
                dice.shuffle(&mut pool);
                pool
            })
            .collect();
        let balls = Square::all().map(|square| match square {
            CENTRE => Face::FREE,
            _ => columns[usize::from(square.column())][usize::from(square.row())],
        });
        Self(Face::filled(Size::square(SIDE), balls))
    }

    /// `None` for the free centre.
    pub fn number(&self, square: Square) -> Option<u8> {
        (square != CENTRE).then_some(self.0.cells()[square.index()] as u8)
    }
}

fn numbers_of(column: u8) -> std::ops::RangeInclusive<Ball> {
    let before = Ball::from(column) * NUMBERS_PER_COLUMN;
    before + 1..=before + NUMBERS_PER_COLUMN
}

impl From<&Card> for Face {
    fn from(card: &Card) -> Self {
        card.0
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let numbers: Vec<String> = self.0.cells().iter().map(Ball::to_string).collect();
        f.write_str(&numbers.join(","))
    }
}

impl FromStr for Card {
    type Err = Malformed;

    fn from_str(text: &str) -> Result<Self, Malformed> {
        let balls: Result<Vec<Ball>, _> = text.split(',').map(str::parse).collect();
        let face =
            Face::new(SIDE.into(), SIDE.into(), &balls.or(Err(Malformed))?).ok_or(Malformed)?;
        let in_place = |(square, ball): (Square, &Ball)| match square {
            CENTRE => *ball == Face::FREE,
            _ => numbers_of(square.column()).contains(ball),
        };
        let valid = Square::all().zip(face.cells()).all(in_place);
        valid.then_some(Self(face)).ok_or(Malformed)
    }
}
