//! On an otherwise full board, one player's discs alone say how many a move flips.

use super::rays::RAYS;

const COLUMN_A: u64 = 0x0101_0101_0101_0101;

/// By the move's place in a line, and the player's discs along that line.
static COUNTS: [[u8; 256]; 8] = {
    let mut counts = [[0; 256]; 8];
    let mut entry = 0;
    while entry < 8 * 256 {
        let (place, own) = (entry / 256, entry as u32 % 256);
        let (above, below) = (own >> (place + 1), own & ((1 << place) - 1));
        let up = if above == 0 {
            0
        } else {
            above.trailing_zeros()
        };
        let down = if below == 0 {
            0
        } else {
            place as u32 - 1 - below.ilog2()
        };
        counts[place][own as usize] = (up + down) as u8;
        entry += 1;
    }
    counts
};

#[inline(always)]
pub fn count_last_flips(own: u64, square: u32) -> i32 {
    let (column, row) = (square as usize & 7, square as usize >> 3 & 7);
    let rays = &RAYS[square as usize & 63];
    // Each multiplication gathers a line's squares into the top byte.
    let in_column = (own >> column & COLUMN_A).wrapping_mul(0x0102_0408_1020_4080) >> 56;
    let mut count =
        COUNTS[column][(own >> (row * 8)) as usize & 255] + COUNTS[row][in_column as usize];
    for diagonal in 2..4 {
        let in_diagonal =
            (own & (rays.up[diagonal] | rays.down[diagonal])).wrapping_mul(COLUMN_A) >> 56;
        count += COUNTS[column][in_diagonal as usize];
    }
    i32::from(count)
}
