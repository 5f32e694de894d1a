//! What the network is told of a position, and how that looks from each of the board's eight sides.

use super::patterns::transformed;
use crate::othello::board::{Board, Squares};

/// The board's symmetries.
pub const VIEWS: usize = 8;
/// The board is cut into blocks of two squares by two.
const BLOCKS: usize = 16;
const BLOCK_SQUARES: [usize; 4] = [0, 1, 8, 9];
const BLOCK_STATES: usize = 81;

// Where each kind of input starts.
const EMPTIES: usize = BLOCKS * BLOCK_STATES;
const OPEN_SQUARES: usize = EMPTIES + 64;
pub const INPUTS: usize = OPEN_SQUARES + 3 * 64;

const fn first_square(block: usize) -> usize {
    block / 4 * 16 + block % 4 * 2
}

/// The inputs that are on: each block's discs, the number of empty squares, and who can move on each square.
pub struct Inputs {
    list: [u16; BLOCKS + 1 + 64],
    count: usize,
}

impl Inputs {
    #[inline(always)]
    pub fn of(board: Board, moves: u64, replies: u64) -> Self {
        // Each pair of squares along a row becomes a ternary number; alternate pairs, to leave each a nibble.
        let pairs = |shift: u32| {
            const EVERY_FOURTH: u64 = 0x1111_1111_1111_1111;
            let digits = |shift: u32| {
                (board.mover >> shift & EVERY_FOURTH) + 2 * (board.opponent >> shift & EVERY_FOURTH)
            };
            digits(shift) + 3 * digits(shift + 1)
        };
        let pairs = [pairs(0), pairs(2)];
        let mut inputs = Self {
            list: [0; _],
            count: 0,
        };
        for block in 0..BLOCKS {
            let rows = (pairs[block % 2] >> (first_square(block) & !2)) as u16;
            inputs.push(block * BLOCK_STATES + usize::from((rows & 15) + 9 * (rows >> 8 & 15)));
        }
        inputs.push(EMPTIES + board.empties() as usize % 64);
        for square in Squares(moves | replies) {
            let open_to = (moves >> square & 1) + 2 * (replies >> square & 1) - 1;
            inputs.push(OPEN_SQUARES + open_to as usize * 64 + square as usize);
        }
        inputs
    }

    #[inline(always)]
    fn push(&mut self, input: usize) {
        self.list[self.count] = input as u16;
        self.count += 1;
    }

    #[inline(always)]
    pub fn list(&self) -> &[u16] {
        &self.list[..self.count]
    }
}

/// For each input, the one that it becomes in each view.
pub fn input_images() -> Vec<[u16; VIEWS]> {
    (0..INPUTS)
        .map(|input| std::array::from_fn(|view| image(input, view as u8) as u16))
        .collect()
}

fn image(input: usize, view: u8) -> usize {
    let turned = |square: usize| transformed((square / 8 * 16 + square % 8) as u8, view);
    match input {
        ..EMPTIES => {
            let (first, state) = (first_square(input / BLOCK_STATES), input % BLOCK_STATES);
            let block = turned(first) / 16 * 4 + turned(first) % 8 / 2;
            let digit = |(place, offset): (u32, usize)| {
                let square = turned(first + offset) as u32;
                state / 3usize.pow(place) % 3 * 3usize.pow(square / 8 % 2 * 2 + square % 2)
            };
            block * BLOCK_STATES + (0..).zip(BLOCK_SQUARES).map(digit).sum::<usize>()
        }
        EMPTIES..OPEN_SQUARES => input,
        _ => {
            let square = (input - OPEN_SQUARES) % 64;
            input - square + turned(square)
        }
    }
}
