//! Who can move where. Patterns of discs can't see that, as a move's legality may rest on a distant disc.

use super::patterns::mirror_images;
use crate::othello::board::{Board, CORNERS, QUADRANTS, spread};

pub const ACCESS_FEATURES: usize = 13;

/// The six squares nearest a1, as 0xRC, from the most significant digit.
const TRIANGLE: &[u8] = &[0x20, 0x11, 0x10, 0x02, 0x01, 0x00];
/// Each is taken, or is empty and open to nobody, the mover, the opponent or both.
const SQUARE_STATES: usize = 5;

// Where each feature's entries start.
const MOBILITY: usize = 0;
const REPLIES: usize = MOBILITY + 64;
const PARITY: usize = REPLIES + 64;
const SAFE_MOVES: usize = PARITY + 20;
const FRONTIER: usize = SAFE_MOVES + 16 * 16 * 2;
const QUADRANT: usize = FRONTIER + 16 * 16;
const CORNER: usize = QUADRANT + 10 * 64;
pub const ACCESS_ENTRIES: usize = CORNER + SQUARE_STATES.pow(TRIANGLE.len() as u32);

/// For the low three bits of each of three rows, the triangle's number with a 1 for each square that is set.
static TRIANGLE_DIGITS: [u16; 512] = {
    let mut digits = [0; 512];
    let mut bits = 0;
    while bits < 512 {
        let mut place = 0;
        while place < TRIANGLE.len() {
            let bit = (TRIANGLE[place] >> 4) * 3 + (TRIANGLE[place] & 7);
            digits[bits] = digits[bits] * SQUARE_STATES as u16 + (bits >> bit & 1) as u16;
            place += 1;
        }
        bits += 1;
    }
    digits
};

/// The triangle's number in each of the four corners.
#[inline(always)]
fn corners(squares: u64) -> [usize; 4] {
    // The multiplication brings the three rows together.
    let number = |turned: u64| {
        usize::from(TRIANGLE_DIGITS[(((turned & 0x01_0307) * 0x0421) >> 10) as usize & 511])
    };
    let half_turn = squares.reverse_bits();
    [
        number(squares),
        number(squares.swap_bytes()),
        number(half_turn),
        number(half_turn.swap_bytes()),
    ]
}

#[inline(always)]
fn count(squares: u64, most: usize) -> usize {
    (squares.count_ones() as usize).min(most)
}

/// The table entries for a mover who has `moves`, where the opponent would have `replies`.
#[inline(always)]
pub fn access_entries(board: Board, moves: u64, replies: u64) -> [usize; ACCESS_FEATURES] {
    let (empty, empties) = (board.empty(), board.empties() as usize);
    let safe = !spread(empty & CORNERS) | CORNERS;
    let frontier = |discs: u64| count(discs & spread(empty), 31) / 2;
    let mut entries = [0; ACCESS_FEATURES];
    entries[0] = MOBILITY + count(moves, 31) * 2 + empties % 2;
    entries[1] = REPLIES + count(replies, 31) * 2 + empties % 2;
    entries[2] = PARITY + count(board.odd_quadrants(), 64) / 16 * 4 + empties % 4;
    entries[3] =
        SAFE_MOVES + (count(moves & safe, 15) * 16 + count(replies & safe, 15)) * 2 + empties % 2;
    entries[4] = FRONTIER + frontier(board.mover) * 16 + frontier(board.opponent);
    let (vacant, ours, theirs) = (corners(empty), corners(moves), corners(replies));
    for (index, quadrant) in QUADRANTS.into_iter().enumerate() {
        let open_to = |squares: u64| count(squares & quadrant, 3);
        let access = open_to(moves & !replies) * 16
            + open_to(replies & !moves) * 4
            + open_to(moves & replies);
        entries[5 + index] = QUADRANT + count(empty & quadrant, 9) * 64 + access;
        entries[9 + index] = CORNER + vacant[index] + ours[index] + 2 * theirs[index];
    }
    entries
}

/// For each entry, that of its mirror image.
pub fn access_mirror_images() -> Vec<usize> {
    let corner_images = mirror_images(TRIANGLE, SQUARE_STATES)
        .into_iter()
        .map(|image| CORNER + image);
    (0..CORNER).chain(corner_images).collect()
}
