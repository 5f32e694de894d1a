//! The opening book: positions, each with its value and the best move that leaves the book.
//!
//! A position is found in any symmetry and by any order of moves. Its scored moves are that one, and all that lead to
//! another position of the book.

mod file;
mod growth;

pub use file::BadBook;

use std::collections::{HashMap, HashSet};

use asobiba_protocol::othello_study::{Basis, Score};
use asobiba_rules::Game;
use asobiba_rules::othello::{Position, Square};

use super::board::Board;
use super::{DISC, in_discs};

/// The book counts in half discs.
const STEP: i32 = DISC / 2;
const START_MOVES: usize = 8;
/// A start is balanced within so many steps.
const BALANCED: u8 = 4;

#[derive(Clone, Default)]
pub struct Book {
    pages: HashMap<Board, Page>,
    /// 0 if it isn't known.
    depth: u8,
}

/// Scores are in steps, for the side to move.
#[derive(Clone, Copy, Default)]
struct Page {
    value: i8,
    exit: Option<Exit>,
}

/// The best of the moves that led out of the book when the position was searched.
#[derive(Clone, Copy)]
struct Exit {
    to: Board,
    score: i8,
}

/// The same for a position's eight symmetries.
fn key(position: &Position) -> Board {
    Board::of(position).canonical()
}

fn replies(position: Position) -> impl Iterator<Item = (Square, Position)> {
    let play = move |square| Some((square, position.play(square).ok()?));
    position.legal_moves().filter_map(play)
}

/// A value of `next`, as the mover in `position` sees it.
fn seen_from(position: &Position, next: &Position, value: i8) -> i8 {
    if next.turn() == position.turn() {
        value
    } else {
        value.saturating_neg()
    }
}

impl Book {
    /// How many positions it holds.
    pub fn positions(&self) -> usize {
        self.pages.len()
    }

    /// How many moves ahead it was searched. An empty book doesn't say, nor does a file of version 1.
    pub fn depth(&self) -> Option<u32> {
        (self.depth > 0).then_some(self.depth.into())
    }

    /// The position's scored moves, best first; none if it isn't in the book.
    pub fn scores(&self, position: &Position) -> Vec<Score> {
        let score = |(square, score)| Score {
            square,
            discs: in_discs(score),
            basis: Basis::Book,
        };
        self.moves(position).into_iter().map(score).collect()
    }

    /// Lines of eight moves to different positions, in which neither side leads by more than two discs.
    pub fn balanced_starts(&self) -> Vec<Vec<Square>> {
        let mut lines = vec![(Vec::new(), Position::START)];
        for _ in 0..START_MOVES {
            let mut seen = HashSet::new();
            let extended = lines.iter().flat_map(|(line, position)| {
                replies(*position).map(|(square, next)| ([&line[..], &[square]].concat(), next))
            });
            lines = extended
                .filter(|(_, next)| self.holds(next) && seen.insert(key(next)))
                .collect();
        }
        let is_balanced = |position| self.pages[&key(position)].value.unsigned_abs() <= BALANCED;
        let balanced = lines.iter().filter(|(_, position)| is_balanced(position));
        balanced.map(|(line, _)| line.clone()).collect()
    }

    fn holds(&self, position: &Position) -> bool {
        self.pages.contains_key(&key(position))
    }

    /// Best first, in score units.
    pub(super) fn moves(&self, position: &Position) -> Vec<(Square, i32)> {
        let Some(page) = self.pages.get(&key(position)) else {
            return Vec::new();
        };
        let score = |(square, next): (Square, Position)| {
            let steps = match self.pages.get(&key(&next)) {
                Some(page) => seen_from(position, &next, page.value),
                None => page.exit.filter(|exit| exit.to == key(&next))?.score,
            };
            Some((square, i32::from(steps) * STEP))
        };
        let mut moves: Vec<_> = replies(*position).filter_map(score).collect();
        moves.sort_by_key(|&(_, score)| -score);
        moves
    }

    /// What the best move without a score is worth at most, in score units.
    pub(super) fn ceiling(&self, position: &Position) -> Option<i32> {
        Some(i32::from(self.pages.get(&key(position))?.exit?.score) * STEP)
    }

    /// The move, and the best play after it for as long as the book lasts.
    pub(super) fn line(&self, mut position: Position, first: Square) -> Vec<Square> {
        let next = |&square: &Square| {
            position = position.play(square).ok()?;
            Some(self.moves(&position).first()?.0)
        };
        std::iter::successors(Some(first), next).collect()
    }
}
