use std::collections::BTreeSet;
use std::iter;

use serde::{Deserialize, Serialize};

use super::card::CENTRE;
use super::size::Size;
use super::{Ball, Card, Face, ListFault, SetCode, WordList, scanned, strip};
use crate::{Dice, SeededDice};

/// On paper, or on phones.
pub const MOST_CARDS: u16 = 2000;
/// The phones' cards come after those on paper.
pub const LONGEST_RUN: u16 = 2 * MOST_CARDS;

/// A card's place in its set's run, from 1, or else the number of a [`scanned`] card.
pub type CardNumber = u32;

/// What a set's cards are dealt from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(transparent)]
pub struct Deck(Kind);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Kind {
    Numbers,
    Ninety,
    Words { side: u8, entries: Ball },
}

impl Deck {
    pub const NUMBERS: Self = Self(Kind::Numbers);
    /// Tickets of 9×3. Numbers 1 to 6 are a strip, which holds each ball once, and so are 7 to 12.
    pub const NINETY: Self = Self(Kind::Ninety);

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
            let entries = entries as Ball;
            Ok(Self(Kind::Words { side, entries }))
        }
    }

    /// The width of its cards.
    pub fn side(self) -> u8 {
        match self.0 {
            Kind::Numbers => 5,
            Kind::Ninety => 9,
            Kind::Words { side, .. } => side,
        }
    }

    pub fn balls(self) -> Ball {
        match self.0 {
            Kind::Numbers => 75,
            Kind::Ninety => 90,
            Kind::Words { entries, .. } => entries,
        }
    }

    /// Cards 1 to `count` of the set, up to [`LONGEST_RUN`]. Printed cards depend on this, so it may never change.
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
        let mut dealt = BTreeSet::new();
        iter::repeat_with(|| self.deal(&mut dice))
            .filter(|faces| faces.iter().all(|&face| dealt.insert(face)))
            .flatten()
            .take(count.min(LONGEST_RUN).into())
            .collect()
    }

    /// `None` if no card has that number. A scanned card has a seed of its own, which may never change either.
    /// The code is no part of that seed, so a guest who mistypes it still holds the card that the host checks.
    pub fn card(self, code: &SetCode, card: CardNumber) -> Option<Face> {
        const SPREAD: u64 = 0x9e37_79b9_7f4a_7c15;
        if scanned::holds(card) {
            let seed = u64::from(card).wrapping_mul(SPREAD);
            return self.deal(&mut SeededDice::new(seed)).first().copied();
        }
        let count = u16::try_from(card)
            .ok()
            .filter(|&count| count <= LONGEST_RUN)?;
        self.cards(code, count).pop()
    }

    /// The chance that any two of so many phones deal themselves the same card, under one number or two.
    pub fn chance_of_twins(self, phones: u16) -> f64 {
        let faces = match self.0 {
            Kind::Words { side, entries } => {
                let cells = Ball::from(side * side - u8::from(side == 5));
                (0..cells).map(|cell| f64::from(entries - cell)).product()
            }
            Kind::Numbers | Kind::Ninety => f64::INFINITY,
        };
        let alike = 1.0 / f64::from(scanned::COUNT) + 1.0 / faces;
        let all_differ: f64 = (0..phones)
            .map(|before| 1.0 - f64::from(before) * alike)
            .product();
        1.0 - all_differ
    }

    /// A card, or a strip of them.
    fn deal(self, dice: &mut impl Dice) -> Vec<Face> {
        match self.0 {
            Kind::Numbers => vec![Face::from(&Card::deal(dice))],
            Kind::Ninety => strip::deal(dice),
            Kind::Words { side, entries } => vec![deal_words(side, entries, dice)],
        }
    }
}

fn deal_words(side: u8, entries: Ball, dice: &mut impl Dice) -> Face {
    let size = Size::square(side);
    let free_cell = (side == 5).then_some(CENTRE.index());
    let mut pool: Vec<Ball> = (1..=entries).collect();
    let balls = (0..size.cell_count()).map(|cell| {
        if Some(cell) == free_cell {
            Face::FREE
        } else {
            pool.swap_remove(dice.below(pool.len()))
        }
    });
    Face::filled(size, balls)
}

impl<'de> Deserialize<'de> for Deck {
    /// Makes the checks of [`words`](Self::words).
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match Kind::deserialize(deserializer)? {
            Kind::Numbers => Ok(Self::NUMBERS),
            Kind::Ninety => Ok(Self::NINETY),
            Kind::Words { side, entries } => {
                Self::words(side, entries.into()).map_err(serde::de::Error::custom)
            }
        }
    }
}
