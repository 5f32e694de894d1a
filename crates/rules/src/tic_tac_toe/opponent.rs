use std::fmt;
use std::str::FromStr;

use super::{Square, TicTacToe};
use crate::text::serde_as_text;
use crate::{Dice, Game, Malformed};

/// A computer player. Each picks at random among the moves that it likes equally.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opponent {
    /// Plays anywhere half of the time, and its worst move the other half.
    Easy,
    /// Completes its own line and blocks the other's, but doesn't see a fork coming.
    Medium,
    /// Never loses, and wins as soon as it can.
    Perfect,
}

impl Opponent {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Perfect];

    /// `None` once the game is over.
    pub fn choose(self, game: &TicTacToe, dice: &mut impl Dice) -> Option<Square> {
        let mut moves = game.scored_moves();
        let generous = self == Self::Easy && dice.below(2) == 0;
        let completes = |turn, square| {
            let next = TicTacToe { turn, ..*game }.play(square);
            next.is_ok_and(|next| next.winning_lines().next().is_some())
        };
        for (square, liking) in &mut moves {
            *liking = match self {
                Self::Easy if generous => -*liking,
                Self::Easy => 0,
                Self::Medium if completes(game.turn, *square) => 2,
                Self::Medium => completes(game.turn.other(), *square).into(),
                Self::Perfect => *liking,
            };
        }
        let most = moves.iter().map(|&(_, liking)| liking).max()?;
        moves.retain(|&(_, liking)| liking == most);
        Some(moves[dice.below(moves.len())].0)
    }

    fn name(self) -> &'static str {
        ["easy", "medium", "perfect"][self as usize]
    }
}

impl fmt::Display for Opponent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for Opponent {
    type Err = Malformed;

    fn from_str(text: &str) -> Result<Self, Malformed> {
        let mut all = Self::ALL.into_iter();
        all.find(|level| level.name() == text).ok_or(Malformed)
    }
}

serde_as_text!(Opponent);
