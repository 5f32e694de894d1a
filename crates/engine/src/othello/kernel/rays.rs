//! The squares in each direction from each square.

use crate::othello::board::spread;

/// Along the row, the column and the two diagonals: steps of 1, 8, 9 and 7 bits.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Rays {
    /// Towards h8.
    pub up: [u64; 4],
    /// Towards a1.
    pub down: [u64; 4],
}

const fn ray(square: usize, right: i32, below: i32) -> u64 {
    let (mut column, mut row, mut ray) = (square as i32 % 8 + right, square as i32 / 8 + below, 0);
    while 0 <= column && column < 8 && 0 <= row && row < 8 {
        ray |= 1 << (row * 8 + column);
        column += right;
        row += below;
    }
    ray
}

pub static RAYS: [Rays; 64] = {
    let mut rays = [Rays {
        up: [0; 4],
        down: [0; 4],
    }; 64];
    let mut from = 0;
    while from < 64 {
        rays[from].up = [
            ray(from, 1, 0),
            ray(from, 0, 1),
            ray(from, 1, 1),
            ray(from, -1, 1),
        ];
        rays[from].down = [
            ray(from, -1, 0),
            ray(from, 0, -1),
            ray(from, -1, -1),
            ray(from, 1, -1),
        ];
        from += 1;
    }
    rays
};

pub static NEIGHBOURS: [u64; 64] = {
    let mut neighbours = [0; 64];
    let mut square = 0;
    while square < 64 {
        neighbours[square] = spread(1 << square);
        square += 1;
    }
    neighbours
};
