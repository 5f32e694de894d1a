//! Games of self-play as they are kept, and the samples that they give by TD(λ).
//!
//! The file is a name, a version byte, then a zlib stream of three bytes for each move. The first is its square, plus
//! 128 if the score is to stand alone, and the others are the search's score, little-endian. Passes and ends follow from
//! the rules.

use asobiba_rules::othello::Position;
use asobiba_rules::{Dice, SeededDice};
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;

use crate::othello::board::Board;
use crate::othello::kernel::{Kernel, compiled_for, with_kernel};

const HEADING: &[u8] = b"asobiba-games\x01";
/// More than a million games take.
const LONGEST: usize = 256 << 20;
const STANDS_ALONE: u8 = 128;
/// How much a label trusts the later labels over its own search.
const LAMBDA: f32 = 0.7;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("not a file of games, or a damaged one")]
pub struct BadGames;

/// A position, and what its final lead is thought to be.
#[derive(Clone, Copy)]
pub struct Sample {
    pub(super) board: Board,
    pub(super) score: f32,
}

#[derive(Clone, Default, PartialEq, Eq)]
pub struct Games(Vec<[u8; 3]>);

/// Most of the error that a deep search passes on comes from the middle of the game, so that gives most of the samples.
fn one_sample_in(empties: u32) -> usize {
    match empties {
        ..6 => 3,
        6..=32 => 1,
        33..=52 => 2,
        _ => 6,
    }
}

impl Games {
    /// A score stands alone if it is exact, or if the move wasn't the one that it is for.
    pub(super) fn push(&mut self, square: u32, score: i32, stands_alone: bool) {
        let [low, high] = (score as i16).to_le_bytes();
        self.0.push([
            square as u8 + STANDS_ALONE * u8::from(stands_alone),
            low,
            high,
        ]);
    }

    pub fn append(&mut self, more: &Self) {
        self.0.extend(&more.0);
    }

    pub fn to_file(&self) -> Vec<u8> {
        [HEADING, &compress_to_vec_zlib(self.0.as_flattened(), 1)].concat()
    }

    /// # Errors
    /// The bytes are not an undamaged file of games.
    pub fn read(file: &[u8]) -> Result<Self, BadGames> {
        let stream = file.strip_prefix(HEADING).ok_or(BadGames)?;
        let bytes = decompress_to_vec_zlib_with_limit(stream, LONGEST).or(Err(BadGames))?;
        let (moves, []) = bytes.as_chunks() else {
            return Err(BadGames);
        };
        let games = Self(moves.into());
        games.replay(|_| {}).ok_or(BadGames)?;
        Ok(games)
    }

    pub fn count(&self) -> u64 {
        let mut count = 0;
        self.replay(|_| count += 1);
        count
    }

    /// Every position in which a move was made, game by game.
    pub(super) fn boards(&self) -> Vec<Board> {
        let mut boards = Vec::new();
        self.replay(|game| boards.extend(game.iter().map(|(sample, _)| sample.board)));
        boards
    }

    /// Adds a choice of the positions, each labelled backwards from the end of its game.
    pub fn add_samples(&self, samples: &mut Vec<Sample>, dice: &mut SeededDice) {
        self.replay(|game| {
            let mut next_label = 0.0;
            for &(mut sample, trust) in game.iter().rev() {
                sample.score += trust * (-next_label - sample.score);
                next_label = sample.score;
                if dice.below(one_sample_in(sample.board.empties())) == 0 {
                    samples.push(sample);
                }
            }
        });
    }

    /// Visits each game's positions, with how far the next one's label speaks for each. `None` if one breaks the rules.
    fn replay(&self, mut visit: impl FnMut(&[(Sample, f32)])) -> Option<()> {
        let (mut rest, mut game) = (self.0.as_slice(), Vec::new());
        while !rest.is_empty() {
            game.clear();
            with_kernel!(kernel => replay_one(kernel, &mut rest, &mut game))?;
            visit(&game);
        }
        Some(())
    }
}

fn replay_one<K: Kernel>(
    kernel: K,
    rest: &mut &[[u8; 3]],
    game: &mut Vec<(Sample, f32)>,
) -> Option<()> {
    compiled_for!(kernel, {
        let mut board = Board::of(&Position::START);
        loop {
            let moves = kernel.moves(board);
            if moves == 0 {
                if kernel.moves(board.passed()) == 0 {
                    // Its search saw the end.
                    game.last_mut()?.1 = 0.0;
                    return Some(());
                }
                game.push((Sample { board, score: 0.0 }, 1.0));
                board = board.passed();
                continue;
            }
            let &[first, low, high] = rest.split_off_first()?;
            let square = u32::from(first % STANDS_ALONE);
            if moves.unbounded_shr(square) & 1 == 0 {
                return None;
            }
            let score = i16::from_le_bytes([low, high]).into();
            let trust = if first >= STANDS_ALONE { 0.0 } else { LAMBDA };
            game.push((Sample { board, score }, trust));
            board = board.after(square, kernel.flips(board, square));
        }
    })
}
