use super::{Ball, Card, Face, ListFault, SetCode, WordList};
use crate::{Dice, SeededDice};

pub const MOST_CARDS: u16 = 2000;

/// What a set's cards are dealt from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Deck {
    side: u8,
    /// `None` for the 75 numbers.
    entries: Option<u16>,
}

impl Deck {
    pub const NUMBERS: Self = Self {
        side: 5,
        entries: None,
    };

    /// # Errors
    /// The side isn't 3, 4 or 5, or there are too few entries for it, or too many.
    pub fn words(side: u8, entries: usize) -> Result<Self, ListFault> {
        let needed = match side {
            3 => 9,
            4 => 16,
            5 => 24,
            _ => return Err(ListFault::Malformed),
        };
        if entries < needed {
            Err(ListFault::TooFew { needed })
        } else if entries > WordList::MOST_ENTRIES {
            Err(ListFault::TooMany)
        } else {
            let entries = Some(entries as u16);
            Ok(Self { side, entries })
        }
    }

    pub fn side(self) -> u8 {
        self.side
    }

    pub fn balls(self) -> Ball {
        self.entries.unwrap_or(75)
    }

    /// Every ball, in an order that the dice alone decide.
    pub fn shuffled(self, dice: &mut impl Dice) -> Vec<Ball> {
        let mut balls: Vec<Ball> = (1..=self.balls()).collect();
        dice.shuffle(&mut balls);
        balls
    }

    /// Cards 1 to `count` of the set, up to [`MOST_CARDS`]. Printed cards depend on this, so it may never change.
    ///
    /// The code seeds one run of deals, and a deal that repeats an earlier card is passed over.
    /// So all cards differ, and card N doesn't depend on how many follow it.
    ///
    /// ```
    /// use asobiba_rules::bingo::Deck;
    ///
    /// let code = "party".parse()?;
    /// assert_eq!(Deck::NUMBERS.cards(&code, 12)[11], Deck::NUMBERS.cards(&code, 200)[11]);
    /// # Ok::<(), asobiba_rules::Malformed>(())
    /// ```
    pub fn cards(self, code: &SetCode, count: u16) -> Vec<Face> {
        let mut dice = SeededDice::new(code.seed());
        let (mut cards, mut by_face) = (Vec::<Face>::new(), Vec::<usize>::new());
        while cards.len() < count.min(MOST_CARDS).into() {
            let face = self.deal(&mut dice);
            if let Err(place) = by_face.binary_search_by(|&card| cards[card].cmp(&face)) {
                by_face.insert(place, cards.len());
                cards.push(face);
            }
        }
        cards
    }

    fn deal(self, dice: &mut impl Dice) -> Face {
        let Some(entries) = self.entries else {
            return Face::from(&Card::deal(dice));
        };
        let (side, mut cells) = (self.side, [0; 25]);
        let mut pool: Vec<Ball> = (1..=entries).collect();
        for cell in (0..side * side).filter(|&cell| (side, cell) != (5, 12)) {
            cells[usize::from(cell)] = pool.swap_remove(dice.below(pool.len()));
        }
        Face { cells, side }
    }
}
