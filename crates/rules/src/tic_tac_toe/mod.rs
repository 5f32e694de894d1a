//! Three in a row on a 3×3 board.

mod opponent;
mod solver;

pub use opponent::Opponent;
pub use solver::Verdict;

use std::fmt;
use std::str::FromStr;

use crate::{Game, Malformed};

pub type Square = crate::Square<3>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mark {
    O,
    X,
}

impl Mark {
    pub fn other(self) -> Self {
        match self {
            Self::O => Self::X,
            Self::X => Self::O,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::O => "o",
            Self::X => "x",
        }
    }
}

impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for Mark {
    type Err = Malformed;

    fn from_str(text: &str) -> Result<Self, Malformed> {
        let mut marks = [Self::O, Self::X].into_iter();
        marks.find(|mark| mark.name() == text).ok_or(Malformed)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Win(Mark),
    Draw,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum IllegalMove {
    #[error("the cell is taken")]
    Taken,
    #[error("the game is over")]
    GameOver,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TicTacToe {
    cells: [Option<Mark>; 9],
    turn: Mark,
}

impl TicTacToe {
    pub fn at(&self, square: Square) -> Option<Mark> {
        self.cells[square.index()]
    }

    pub fn turn(&self) -> Mark {
        self.turn
    }

    /// One move can complete two lines.
    pub fn winning_lines(&self) -> impl Iterator<Item = [Square; 3]> {
        let last_mover = Some(self.turn.other());
        Square::lines().filter(move |line| line.iter().all(|&square| self.at(square) == last_mover))
    }
}

impl Game for TicTacToe {
    /// The mark that starts.
    type Setup = Mark;
    type Move = Square;
    type Error = IllegalMove;
    type Outcome = Outcome;

    fn start(first: &Mark) -> Self {
        Self {
            cells: [None; 9],
            turn: *first,
        }
    }

    fn play(&self, square: Square) -> Result<Self, IllegalMove> {
        if self.outcome().is_some() {
            return Err(IllegalMove::GameOver);
        }
        if self.at(square).is_some() {
            return Err(IllegalMove::Taken);
        }
        let mut cells = self.cells;
        cells[square.index()] = Some(self.turn);
        Ok(Self {
            cells,
            turn: self.turn.other(),
        })
    }

    fn outcome(&self) -> Option<Outcome> {
        if self.winning_lines().next().is_some() {
            Some(Outcome::Win(self.turn.other()))
        } else {
            self.cells
                .iter()
                .all(Option::is_some)
                .then_some(Outcome::Draw)
        }
    }
}
