//! Discs that can never be flipped.

use std::cell::RefCell;

use super::Squares;
use super::squares::beside;
use crate::othello::{Colour, Position, Square};

const AXES: [(i8, i8); 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];
/// The first square's index and the stride.
const EDGES: [(usize, usize); 4] = [(0, 1), (56, 1), (0, 8), (7, 8)];

type Edge = [Option<Colour>; 8];

thread_local! {
    /// What `lasting` has found so far, by the edge's number in base 3.
    static LASTING: RefCell<Vec<Option<Edge>>> = RefCell::new(vec![None; 3usize.pow(8)]);
}

/// Of both sides. None that it gives can be flipped, but inside the edges it may miss a few.
pub fn stable_discs(position: &Position) -> Squares {
    let mut stable = Squares::NONE;
    for (first, stride) in EDGES {
        let squares: Vec<_> = Square::all().skip(first).step_by(stride).take(8).collect();
        let edge: Edge = std::array::from_fn(|place| position.at(squares[place]));
        let kept = LASTING.with_borrow_mut(|known| lasting(edge, known));
        let kept = squares.into_iter().zip(kept);
        stable = stable
            | kept
                .filter_map(|(square, disc)| disc.and(Some(square)))
                .collect();
    }
    let inner = Squares(!0) - Squares::empty(position) - Squares::EDGES;
    loop {
        let is_safe = |&square: &Square| {
            AXES.into_iter()
                .all(|axis| is_safe_along(axis, square, position, stable))
        };
        match (inner - stable).iter().filter(is_safe).collect() {
            Squares::NONE => return stable,
            more => stable = stable | more,
        }
    }
}

/// The line is full, or a stable disc of its own colour is next to it.
fn is_safe_along(
    (columns, rows): (i8, i8),
    square: Square,
    position: &Position,
    stable: Squares,
) -> bool {
    let along = |steps: i8| beside(square, (columns * steps, rows * steps));
    let is_anchor = |next: Square| stable.has(next) && position.at(next) == position.at(square);
    [-1, 1].into_iter().filter_map(along).any(is_anchor)
        || (-7..=7)
            .filter_map(along)
            .all(|square| position.at(square).is_some())
}

/// The discs that outlast every way of filling the edge, as either side may play on it by flipping inwards.
fn lasting(edge: Edge, known: &mut [Option<Edge>]) -> Edge {
    let digit = |disc: Option<Colour>| disc.map_or(2, |colour| colour as usize);
    let number = edge.iter().fold(0, |sum, &disc| 3 * sum + digit(disc));
    if let Some(kept) = known[number] {
        return kept;
    }
    let mut kept = edge;
    for place in (0..8).filter(|&place| edge[place].is_none()) {
        for colour in [Colour::Black, Colour::White] {
            let later = lasting(placed(edge, place, colour), known);
            for (kept, later) in kept.iter_mut().zip(later) {
                kept.take_if(|&mut colour| later != Some(colour));
            }
        }
    }
    *known[number].insert(kept)
}

fn placed(mut edge: Edge, place: usize, colour: Colour) -> Edge {
    let ends_run = |&at: &usize| edge[at] != Some(colour.other());
    let ends = [(0..place).rfind(ends_run), (place + 1..8).find(ends_run)];
    let [first, last] = ends.map(|end| end.filter(|&at| edge[at] == Some(colour)).unwrap_or(place));
    edge[first..=last].fill(Some(colour));
    edge
}

/// That side's stable discs `after` some moves, which weren't stable `before` them.
pub fn newly_stable(before: &Position, after: &Position, colour: Colour) -> Squares {
    (stable_discs(after) & Squares::discs(after, colour)) - stable_discs(before)
}
