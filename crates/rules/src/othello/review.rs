//! What an engine's scores say about a game.

use super::{Colour, Square};

/// One move, judged. Scores are the final lead in discs for the mover.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Judgement {
    pub mover: Colour,
    pub best: Square,
    pub best_score: i8,
    pub played_score: i8,
    pub exact: bool,
}

impl Judgement {
    /// The discs that the move gave away.
    pub fn loss(&self) -> u8 {
        self.best_score
            .max(self.played_score)
            .abs_diff(self.played_score)
    }

    pub fn is_mistake(&self) -> bool {
        self.loss() >= 4
    }

    /// Black's lead once the move is made.
    pub fn black_lead(&self) -> i8 {
        match self.mover {
            Colour::Black => self.played_score,
            Colour::White => self.played_score.saturating_neg(),
        }
    }
}

/// The index of the last move that threw away a win or a draw for the result that stood at the end.
/// A small slip counts only when it is proven. Where the game slipped away with no such move,
/// it is the loser's costliest.
pub fn deciding_move(game: &[Judgement]) -> Option<usize> {
    let result = game.last()?.black_lead().signum();
    let threw_away = |judged: &Judgement| {
        judged.best_score.signum() > judged.played_score.signum()
            && judged.black_lead().signum() == result
            && (judged.exact || judged.is_mistake())
    };
    game.iter().rposition(threw_away).or_else(|| {
        let loser = match result {
            0 => return None,
            1 => Colour::White,
            _ => Colour::Black,
        };
        let slips = (0..game.len()).filter(|&n| game[n].mover == loser && game[n].loss() > 0);
        slips.max_by_key(|&n| game[n].loss())
    })
}
