use super::{Card, Square};
use crate::Game;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    /// One short of a line.
    Reach,
    Bingo,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the centre is always marked")]
pub struct FreeCell;

/// A card in a player's hand. A move marks a cell, or unmarks it; play goes on after Bingo.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MarkedCard {
    card: Card,
    marks: u32,
}

impl MarkedCard {
    /// The free centre counts as marked.
    pub fn is_marked(&self, square: Square) -> bool {
        self.card.number(square).is_none() || self.marks >> square.index() & 1 == 1
    }

    /// The lines with exactly that many cells unmarked.
    pub fn lines_missing(&self, cells: usize) -> impl Iterator<Item = [Square; 5]> {
        Square::lines().filter(move |line| {
            line.iter()
                .filter(|&&square| !self.is_marked(square))
                .count()
                == cells
        })
    }
}

impl Game for MarkedCard {
    type Setup = Card;
    type Move = Square;
    type Error = FreeCell;
    type Outcome = Standing;

    fn start(card: &Card) -> Self {
        Self {
            card: *card,
            marks: 0,
        }
    }

    fn play(&self, square: Square) -> Result<Self, FreeCell> {
        self.card.number(square).ok_or(FreeCell)?;
        Ok(Self {
            marks: self.marks ^ 1 << square.index(),
            ..*self
        })
    }

    fn outcome(&self) -> Option<Standing> {
        if self.lines_missing(0).next().is_some() {
            Some(Standing::Bingo)
        } else {
            self.lines_missing(1).next().map(|_| Standing::Reach)
        }
    }
}
