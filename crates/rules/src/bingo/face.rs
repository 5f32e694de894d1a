use super::{Card, Square, WordList};

/// What is called: a number from 1 to 75, or an entry's place in its list, counted from 1.
pub type Ball = u16;

/// The balls on a card of any size. Sets of cells are bits: cell `n`, counted along the rows, is bit `n`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Face {
    pub(super) cells: [Ball; 25],
    pub(super) side: u8,
}

impl Face {
    pub fn side(&self) -> usize {
        self.side.into()
    }

    /// Row by row, with 0 for the free centre.
    pub fn cells(&self) -> &[Ball] {
        &self.cells[..self.side() * self.side()]
    }

    /// The cells that are free or have been called.
    pub fn marks(&self, turns: &Turns) -> u32 {
        let mut marks = 0;
        for &ball in self.cells().iter().rev() {
            marks = marks << 1 | u32::from(turns.of(ball).is_some());
        }
        marks
    }
}

impl From<&Card> for Face {
    fn from(card: &Card) -> Self {
        let mut cells = [0; 25];
        for square in Square::all() {
            cells[square.index()] = card.number(square).unwrap_or(0).into();
        }
        Self { cells, side: 5 }
    }
}

/// The call on which each ball came out.
#[derive(Clone, Debug)]
pub struct Turns([Option<u16>; WordList::MOST_ENTRIES + 1]);

impl Turns {
    pub fn new(calls: &[Ball]) -> Self {
        let mut turns = [None; WordList::MOST_ENTRIES + 1];
        for (&ball, turn) in calls.iter().zip(1..=u16::MAX) {
            if let Some(slot) = turns.get_mut(usize::from(ball)) {
                *slot = Some(turn);
            }
        }
        turns[0] = Some(0);
        Self(turns)
    }

    /// Counted from 1; the free centre is out on call 0.
    pub fn of(&self, ball: Ball) -> Option<u16> {
        *self.0.get(usize::from(ball))?
    }
}
