use std::fmt;
use std::str::FromStr;

use super::Square;
use crate::{Dice, Malformed};

const NUMBERS_PER_COLUMN: u8 = 15;
const CENTRE: Square = Square::at(2, 2);

/// 24 different numbers round a free centre, each from its column's fifteen.
/// Its text is the cells row by row, with commas between and 0 for the centre.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Card([u8; 25]);

impl Card {
    /// With fair dice, every possible card is equally likely.
    pub fn deal(dice: &mut impl Dice) -> Self {
        let mut numbers = [0; 25];
        for column in 0..5 {
            let mut pool: [u8; NUMBERS_PER_COLUMN as usize] =
                std::array::from_fn(|n| column * NUMBERS_PER_COLUMN + n as u8 + 1);
            dice.shuffle(&mut pool);
            for row in 0..5 {
                numbers[Square::at(column, row).index()] = pool[usize::from(row)];
            }
        }
        numbers[CENTRE.index()] = 0;
        Self(numbers)
    }

    /// `None` for the free centre.
    pub fn number(&self, square: Square) -> Option<u8> {
        (square != CENTRE).then_some(self.0[square.index()])
    }

    fn fits(&self, square: Square) -> bool {
        let (earlier, number) = (&self.0[..square.index()], self.0[square.index()]);
        if square == CENTRE {
            return number == 0;
        }
        let in_column = number > 0 && (number - 1) / NUMBERS_PER_COLUMN == square.column();
        in_column && !earlier.contains(&number)
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.0[0])?;
        self.0[1..]
            .iter()
            .try_for_each(|number| write!(f, ",{number}"))
    }
}

impl FromStr for Card {
    type Err = Malformed;

    fn from_str(text: &str) -> Result<Self, Malformed> {
        let numbers: Result<Vec<u8>, _> = text.split(',').map(str::parse).collect();
        let card = Self(numbers.or(Err(Malformed))?.try_into().or(Err(Malformed))?);
        Square::all()
            .all(|square| card.fits(square))
            .then_some(card)
            .ok_or(Malformed)
    }
}
