//! What the network is told of a position, and how that looks from each of the board's eight sides.

use crate::othello::board::{
    BLOCK_SQUARES, BLOCK_STATES, BLOCKS, Board, INNER_COLUMNS, Squares, first_of_block,
};
use crate::othello::eval::patterns::{VIEWS, turned};
use crate::othello::kernel::RAYS;

// Where each kind of input starts.
const EMPTIES: usize = BLOCKS * BLOCK_STATES;
const OPEN_SQUARES: usize = EMPTIES + 64;
pub const RUNS: usize = OPEN_SQUARES + 3 * 64;
pub const INPUTS: usize = RUNS + 2 * SPANS;

/// The ordered pairs of squares that are in line, with a square between them.
const SPANS: usize = 1036;
/// Each span's number, by its two ends.
static SPAN_NUMBERS: [[u16; 64]; 64] = {
    let mut numbers = [[u16::MAX; 64]; 64];
    let (mut pair, mut count) = (0usize, 0);
    while pair < 64 * 64 {
        let (from, to) = (pair / 64, pair % 64);
        let (across, down) = ((from % 8).abs_diff(to % 8), (from / 8).abs_diff(to / 8));
        if (across == 0 || down == 0 || across == down) && (across > 1 || down > 1) {
            numbers[from][to] = count;
            count += 1;
        }
        pair += 1;
    }
    assert!(count as usize == SPANS);
    numbers
};
/// A run takes an empty square and two discs along a line, and none of the 38 lines holds more than six such.
const MOST_RUNS: usize = 38 * 6;

/// The inputs that are on: each block's discs, the number of empty squares, who can move on each square, and each run
/// of discs that either side could flip.
pub struct Inputs {
    list: [u16; BLOCKS + 1 + 64 + MOST_RUNS],
    count: usize,
}

impl Inputs {
    #[inline(always)]
    pub fn of(board: Board, moves: u64, replies: u64) -> Self {
        let mut inputs = Self {
            list: [0; _],
            count: 0,
        };
        for (block, state) in board.blocks().into_iter().enumerate() {
            inputs.push(block * BLOCK_STATES + state);
        }
        inputs.push(EMPTIES + board.empties() as usize % 64);
        for square in Squares(moves | replies) {
            let open_to = (moves >> square & 1) + 2 * (replies >> square & 1) - 1;
            inputs.push(OPEN_SQUARES + open_to as usize * 64 + square as usize);
        }
        inputs.push_runs(RUNS, board, moves);
        inputs.push_runs(RUNS + SPANS, board.passed(), replies);
        inputs
    }

    /// A run is named by the move that flips it and the disc that ends it.
    #[inline(always)]
    fn push_runs(&mut self, first: usize, board: Board, moves: u64) {
        for (line, step) in [1, 8, 9, 7].into_iter().enumerate() {
            let passable = board.opponent & if step == 8 { u64::MAX } else { INNER_COLUMNS };
            let (mut rising, mut falling) = (0, 0);
            for _ in 0..6 {
                rising = (rising | board.mover) << step & passable;
                falling = (falling | board.mover) >> step & passable;
            }
            for square in Squares(rising << step & moves) {
                let end = (RAYS[square as usize].down[line] & board.mover | 1).ilog2();
                self.push(first + usize::from(SPAN_NUMBERS[square as usize][end as usize]));
            }
            for square in Squares(falling >> step & moves) {
                let end = (RAYS[square as usize].up[line] & board.mover).trailing_zeros() & 63;
                self.push(first + usize::from(SPAN_NUMBERS[square as usize][end as usize]));
            }
        }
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
    let others = (0..RUNS).map(|input| std::array::from_fn(|view| image(input, view as u8) as u16));
    let spans = || {
        let pairs = (0..64).flat_map(|from| (0..64).map(move |to| (from, to)));
        pairs.filter(|&(from, to): &(usize, usize)| SPAN_NUMBERS[from][to] != u16::MAX)
    };
    let runs = [RUNS, RUNS + SPANS].into_iter().flat_map(|first| {
        spans().map(move |(from, to)| {
            std::array::from_fn(|view| {
                first as u16 + SPAN_NUMBERS[turned(from, view as u8)][turned(to, view as u8)]
            })
        })
    });
    others.chain(runs).collect()
}

fn image(input: usize, view: u8) -> usize {
    let turned = |square| turned(square, view);
    match input {
        ..EMPTIES => {
            let (first, state) = (first_of_block(input / BLOCK_STATES), input % BLOCK_STATES);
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
