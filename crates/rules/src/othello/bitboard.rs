//! Moves and flips on sets of squares, one bit each from a1 to h8. Written to be read, not for speed.

const NOT_COLUMN_A: u64 = 0xfefe_fefe_fefe_fefe;
const NOT_COLUMN_H: u64 = 0x7f7f_7f7f_7f7f_7f7f;

/// A step's distance in bits, and the squares that it can reach without wrapping round an edge.
const DIRECTIONS: [(i32, u64); 8] = [
    (1, NOT_COLUMN_A),
    (9, NOT_COLUMN_A),
    (-7, NOT_COLUMN_A),
    (-1, NOT_COLUMN_H),
    (-9, NOT_COLUMN_H),
    (7, NOT_COLUMN_H),
    (8, u64::MAX),
    (-8, u64::MAX),
];

fn step(squares: u64, (distance, reachable): (i32, u64)) -> u64 {
    reachable
        & if distance > 0 {
            squares << distance
        } else {
            squares >> -distance
        }
}

/// The unbroken runs of `opponent` discs that start next to `from`.
fn runs(from: u64, opponent: u64, direction: (i32, u64)) -> u64 {
    (0..6).fold(0, |run, _| run | step(from | run, direction) & opponent)
}

pub(super) fn moves(mover: u64, opponent: u64) -> u64 {
    let beyond_runs = DIRECTIONS.iter().fold(0, |squares, &direction| {
        squares | step(runs(mover, opponent, direction), direction)
    });
    beyond_runs & !(mover | opponent)
}

pub(super) fn flips(mover: u64, opponent: u64, placed: u64) -> u64 {
    DIRECTIONS.iter().fold(0, |flips, &direction| {
        let run = runs(placed, opponent, direction);
        let enclosed = step(run, direction) & mover != 0;
        if enclosed { flips | run } else { flips }
    })
}
