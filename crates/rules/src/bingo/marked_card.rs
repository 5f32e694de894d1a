use super::{Card, Face, Mask, Pattern, Square, Turns};
use crate::Game;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    /// One call short of winning.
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
    marks: Mask,
}

impl MarkedCard {
    /// The free centre is always marked.
    pub fn marks(&self) -> Mask {
        self.marks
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
            marks: Face::from(card).marks(&Turns::new(&[])),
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
        Pattern::Line
            .goal(&Face::from(&self.card))
            .standing(self.marks)
    }
}
