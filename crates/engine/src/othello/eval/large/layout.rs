//! Which rows of weights a position looks up.
//!
//! Each list of squares that is read has a lane, which holds its contents as a ternary number. Those numbers are sums over
//! the squares, so all lanes are worked out at once from what each 2×2 block adds to them.

use super::shape::{MOST_PATTERNS, Shape};
use crate::othello::board::{BLOCK_SQUARES, BLOCK_STATES, BLOCKS, Board, Squares, first_of_block};
use crate::othello::eval::patterns::{VIEWS, turned};
use crate::othello::kernel::{NEIGHBOURS, RAYS};

/// An empty square reads its four lines, and the ring of its neighbours.
pub const READINGS: usize = 5;
/// The squares' readings take the first lanes, and no more than this.
const SQUARE_LANES: usize = 192;
const GROUP: usize = 32;
const GROUPS: usize = (SQUARE_LANES + MOST_PATTERNS * VIEWS) / GROUP;

/// Each square, as each view sees it.
pub static IMAGES: [[u8; VIEWS]; 64] = {
    let mut images = [[0; VIEWS]; 64];
    let mut pair = 0;
    while pair < 64 * VIEWS {
        let (seen, view) = (pair / VIEWS, pair % VIEWS);
        images[turned(seen, view as u8)][view] = seen as u8;
        pair += 1;
    }
    images
};

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Lanes([u16; GROUP]);

/// The contents of every lane.
pub struct Numbers([[u16; GROUP]; GROUPS]);

/// Mirror images share their rows. A reading that is its own mirror image can be made both ways, and takes the lesser.
#[derive(Clone, Copy)]
struct Reading {
    lanes: [u8; 2],
    first_row: u32,
}

pub struct Layout {
    /// By block, its contents, and group of lanes.
    digits: Vec<Lanes>,
    groups: usize,
    readings: [[Reading; READINGS]; 64],
    /// The patterns have one lane for each view, from this one on.
    first_pattern_lane: usize,
    first_pattern_rows: Vec<usize>,
}

#[derive(Default)]
struct Plan {
    lanes: Vec<Vec<usize>>,
    /// Each kind of reading, as the least of its images, and its first row.
    kinds: Vec<(Vec<usize>, usize)>,
    rows: usize,
}

impl Plan {
    fn add_rows(&mut self, squares: usize) -> usize {
        self.rows += 3usize.pow(squares as u32);
        self.rows - 3usize.pow(squares as u32)
    }

    fn lane(&mut self, squares: Vec<usize>) -> u8 {
        let lane = self.lanes.iter().take_while(|it| **it != squares).count();
        if lane == self.lanes.len() {
            self.lanes.push(squares);
        }
        lane as u8
    }

    fn reading(&mut self, from: usize, squares: u64) -> Reading {
        // The square that reads, then those that it reads in the order of the board.
        let images: [Vec<usize>; VIEWS] = std::array::from_fn(|view| {
            let seen = |square: usize| usize::from(IMAGES[square][view]);
            let read = Squares(squares)
                .map(|square| 1 << seen(square as usize))
                .sum();
            let read = Squares(read).map(|square| square as usize);
            [seen(from)].into_iter().chain(read).collect()
        });
        let kind = images.iter().fold(&images[0], Ord::min);
        let known = self.kinds.iter().find(|(other, _)| other == kind);
        let first_row = known.map(|&(_, row)| row).unwrap_or_else(|| {
            let row = self.add_rows(kind.len() - 1);
            self.kinds.push((kind.clone(), row));
            row
        });
        let views = || (0..VIEWS as u8).filter(|&view| images[usize::from(view)] == *kind);
        let lane = |view: Option<u8>| {
            let placed = |&square: &usize| turned(square, view.unwrap_or_default());
            self.lane(kind[1..].iter().map(placed).collect())
        };
        Reading {
            lanes: [views().next(), views().next_back()].map(lane),
            first_row: first_row as u32,
        }
    }

    fn readings(&mut self) -> [[Reading; READINGS]; 64] {
        std::array::from_fn(|square| {
            let (rays, own) = (&RAYS[square], 1 << square);
            std::array::from_fn(|line| match rays.up.get(line) {
                Some(up) => self.reading(square, up | own | rays.down[line]),
                None => self.reading(square, NEIGHBOURS[square] ^ own),
            })
        })
    }
}

/// What a block adds to each group of lanes, for each of its contents.
fn block_digits(lanes: &[Vec<usize>], block: usize) -> Vec<Lanes> {
    let groups = lanes.len().div_ceil(GROUP);
    let mut digits = vec![Lanes([0; GROUP]); BLOCK_STATES * groups];
    for (lane, squares) in lanes.iter().enumerate() {
        for (place, offset) in (0..).zip(BLOCK_SQUARES) {
            let is_here = |&square: &usize| square == first_of_block(block) + offset;
            let Some(power) = squares.iter().rev().position(is_here) else {
                continue;
            };
            for (state, digits) in (0..).zip(digits.chunks_mut(groups)) {
                let digit = state / 3u16.pow(place) % 3;
                digits[lane / GROUP].0[lane % GROUP] += digit * 3u16.pow(power as u32);
            }
        }
    }
    digits
}

impl Layout {
    pub fn count_rows(shape: &Shape) -> usize {
        let mut plan = Plan::default();
        plan.readings();
        for squares in shape.patterns() {
            plan.add_rows(squares.len());
        }
        plan.rows
    }

    pub fn new(shape: &Shape) -> Self {
        let mut plan = Plan::default();
        let readings = plan.readings();
        let (first_pattern_lane, mut first_pattern_rows) = (plan.lanes.len(), Vec::new());
        assert!(first_pattern_lane <= SQUARE_LANES);
        for squares in shape.patterns() {
            first_pattern_rows.push(plan.add_rows(squares.len()));
            let placed = |view| squares.iter().map(|&it| turned(it, view)).collect();
            plan.lanes.extend((0..VIEWS as u8).map(placed));
        }
        let digits = (0..BLOCKS).flat_map(|block| block_digits(&plan.lanes, block));
        Self {
            digits: digits.collect(),
            groups: plan.lanes.len().div_ceil(GROUP),
            readings,
            first_pattern_lane,
            first_pattern_rows,
        }
    }

    #[inline(always)]
    pub fn numbers(&self, board: Board) -> Numbers {
        let (mut blocks, mut numbers) = ([&self.digits[..]; BLOCKS], Numbers([[0; GROUP]; GROUPS]));
        for (block, state) in board.blocks().into_iter().enumerate() {
            blocks[block] =
                &self.digits[(block * BLOCK_STATES + state) * self.groups..][..self.groups];
        }
        for (group, numbers) in numbers.0[..self.groups].iter_mut().enumerate() {
            let mut sums = [0u16; GROUP];
            for digits in blocks {
                for (sum, digit) in sums.iter_mut().zip(digits[group].0) {
                    *sum = sum.wrapping_add(digit);
                }
            }
            *numbers = sums;
        }
        numbers
    }

    #[inline(always)]
    pub fn square_rows(&self, numbers: &Numbers, square: u32) -> [usize; READINGS] {
        let number = |lane: u8| numbers.0.as_flattened()[usize::from(lane)];
        let mut rows = [0; READINGS];
        for (row, reading) in rows.iter_mut().zip(&self.readings[square as usize & 63]) {
            let least = number(reading.lanes[0]).min(number(reading.lanes[1]));
            *row = reading.first_row as usize + usize::from(least);
        }
        rows
    }

    /// One for each pattern.
    #[inline(always)]
    pub fn view_rows(&self, numbers: &Numbers, view: usize) -> impl Iterator<Item = usize> {
        let lanes = &numbers.0.as_flattened()[self.first_pattern_lane..];
        let patterns = lanes
            .as_chunks::<VIEWS>()
            .0
            .iter()
            .zip(&self.first_pattern_rows);
        patterns.map(move |(numbers, first)| first + usize::from(numbers[view]))
    }
}
