//! The named openings, by their positions.

use std::cmp::Reverse;
use std::sync::LazyLock;

use asobiba_rules::othello::{Opening, Position, Square, Symmetry};

use crate::othello::session_of;

static OPENINGS: LazyLock<Vec<(Position, Opening, Vec<Square>)>> = LazyLock::new(|| {
    let with_end = |(opening, moves): (Opening, Vec<Square>)| {
        (
            Symmetry::canonical(session_of(Position::START, &moves).state()),
            opening,
            moves,
        )
    };
    Opening::all().map(with_end).collect()
});

/// Those that a player meets first, by their English names.
pub const MAIN_OPENINGS: [&str; 10] = [
    "Tiger", "Rabbit", "Rose", "Horse", "Cat", "Cow", "Buffalo", "Heath", "Snake", "Parallel",
];

/// Of the openings that a game passed through: the last that is a main one, or else the first.
pub fn family(openings: &[String]) -> Option<&str> {
    let main = openings
        .iter()
        .rfind(|name| MAIN_OPENINGS.contains(&name.as_str()));
    main.or(openings.first()).map(String::as_str)
}

/// The opening that is exactly this position, in any symmetry.
pub fn named(position: &Position) -> Option<Opening> {
    let canonical = Symmetry::canonical(position);
    OPENINGS
        .iter()
        .find(|(end, ..)| *end == canonical)
        .map(|&(_, opening, _)| opening)
}

pub fn opening_called(english: &str) -> Option<Opening> {
    OPENINGS
        .iter()
        .map(|&(_, opening, _)| opening)
        .find(|opening| opening.english == english)
}

/// Those of a game's positions.
pub fn named_along(positions: &[Position]) -> impl Iterator<Item = Opening> {
    const LONGEST_OPENING: usize = 24;
    positions.iter().take(LONGEST_OPENING + 1).filter_map(named)
}

/// The named openings that pass through this position or end in it, with their moves, the shortest first.
pub fn openings_through(position: &Position) -> Vec<(Opening, Vec<Square>)> {
    let (canonical, played) = (
        Symmetry::canonical(position),
        60usize.saturating_sub(position.empties() as usize),
    );
    let passes = |moves: &[Square]| {
        moves.get(..played).is_some_and(|moves| {
            Symmetry::canonical(session_of(Position::START, moves).state()) == canonical
        })
    };
    let through = OPENINGS.iter().filter(|(.., moves)| passes(moves));
    let mut through: Vec<_> = through
        .map(|(_, opening, moves)| (*opening, moves.clone()))
        .collect();
    through.sort_by_key(|(_, moves)| moves.len());
    through
}

/// There is something to drill from there.
pub fn has_lines_through(position: &Position) -> bool {
    !openings_through(position).is_empty()
}

/// Of the openings that this position is on the way to, the one that the most others follow from.
pub(super) fn chief_opening_after(position: &Position) -> Option<Opening> {
    let through = openings_through(position);
    let followers = |start: &[Square]| {
        through
            .iter()
            .filter(|(_, moves)| moves.starts_with(start))
            .count()
    };
    let chief = through
        .iter()
        .min_by_key(|(_, moves)| Reverse(followers(moves)));
    chief.map(|&(opening, _)| opening)
}
