//! Minimax over the whole game, which is small enough to solve on every move.

use super::{Square, TicTacToe};
use crate::Game;

/// How the game ends for the player who takes a cell, if both play perfectly from there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    Loss,
    Draw,
    Win,
}

/// A set of cells, one bit each.
type Cells = usize;

const BOARD: Cells = 0o777;
const LINES: [Cells; 8] = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];

/// The score for the player who has just moved. `known` is indexed by both players' cells.
fn score(mover: Cells, waiting: Cells, known: &mut [Option<i8>]) -> i8 {
    let (key, free) = (mover << 9 | waiting, BOARD & !(mover | waiting));
    if let Some(score) = known[key] {
        return score;
    }
    let result = if LINES.iter().any(|line| line & !mover == 0) {
        1 + free.count_ones() as i8
    } else {
        let replies = (0..9)
            .map(|index| 1 << index & free)
            .filter(|&bit| bit != 0);
        let scores = replies.map(|bit| score(waiting | bit, mover, known));
        -scores.max().unwrap_or(0)
    };
    known[key] = Some(result);
    result
}

impl TicTacToe {
    /// Each legal move with its score: 0 for a draw, and further from 0 the sooner the game is won or lost.
    pub(super) fn scored_moves(&self) -> Vec<(Square, i8)> {
        let cells = |mark| -> Cells {
            let held = Square::all().filter(|&square| self.at(square) == Some(mark));
            held.map(|square| 1 << square.index()).sum()
        };
        let (own, other) = (cells(self.turn), cells(self.turn.other()));
        let mut known = vec![None; 1 << 18];
        Square::all()
            .filter(|&square| self.play(square).is_ok())
            .map(|square| (square, score(own | 1 << square.index(), other, &mut known)))
            .collect()
    }

    /// Each legal move with its verdict.
    pub fn verdicts(&self) -> Vec<(Square, Verdict)> {
        let verdict = |(square, score)| match score {
            ..0 => (square, Verdict::Loss),
            0 => (square, Verdict::Draw),
            1.. => (square, Verdict::Win),
        };
        self.scored_moves().into_iter().map(verdict).collect()
    }
}
