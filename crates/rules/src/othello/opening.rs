use super::{Position, Square};
use crate::Game;

/// One opening a line: its moves from f5, then its names. A name left out is the English one.
const OPENINGS: &str = include_str!("openings.txt");

/// The ways of turning or mirroring the board that leave the start as it is.
const SYMMETRIES: [fn(Square) -> Square; 4] = [
    |square| square,
    |square| Square::at(square.row(), square.column()),
    |square| Square::at(7 - square.column(), 7 - square.row()),
    |square| Square::at(7 - square.row(), 7 - square.column()),
];

/// An opening's customary names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Opening {
    pub english: &'static str,
    pub japanese: &'static str,
    pub chinese: &'static str,
}

/// The position after each move from the start, for as long as the moves are legal.
fn positions(moves: &mut dyn Iterator<Item = Square>) -> Vec<Position> {
    let advance = |position: &mut Position, square| {
        *position = position.play(square).ok()?;
        Some(*position)
    };
    moves.scan(Position::START, advance).collect()
}

impl Opening {
    /// The last named position that a game from the standard start passed through, by any order of moves.
    ///
    /// ```
    /// use asobiba_rules::othello::Opening;
    ///
    /// let moves = ["d3".parse()?, "c3".parse()?];
    /// assert_eq!(Opening::of(&moves).unwrap().english, "Diagonal");
    /// # Ok::<(), asobiba_rules::Malformed>(())
    /// ```
    pub fn of(moves: &[Square]) -> Option<Self> {
        let games = SYMMETRIES.map(|turned| positions(&mut moves.iter().copied().map(turned)));
        let (mut longest, mut found) = (0, None);
        for line in OPENINGS.lines() {
            let mut fields = line.split('|');
            let (squares, english) = (fields.next()?, fields.next()?);
            let length = squares.len() / 2;
            if length <= longest || length > moves.len() {
                continue;
            }
            let squares = (0..length).filter_map(|n| squares.get(2 * n..2 * n + 2)?.parse().ok());
            // Comparing the squares taken first saves replaying nearly every line.
            let is_reached = |position: &Position| {
                squares.clone().all(|square| position.at(square).is_some())
                    && positions(&mut squares.clone()).last() == Some(position)
            };
            if games
                .iter()
                .filter_map(|game| game.get(length - 1))
                .any(is_reached)
            {
                longest = length;
                found = Some(Self {
                    english,
                    japanese: fields.next().unwrap_or(english),
                    chinese: fields.next().unwrap_or(english),
                });
            }
        }
        found
    }
}
