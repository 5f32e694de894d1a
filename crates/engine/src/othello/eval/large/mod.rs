//! The large network, which scores a position by itself. Every layer has 32 units.
//!
//! 1. Each empty square beside a disc adds up a row of weights for each line through it, and one for its neighbours.
//! 2. Each of the board's eight views adds up a row for each pattern, and those squares, weighted by where it sees them.
//!    Its units square what is above zero.
//! 3. Judges weigh each view's units, and their verdicts are added over the views.
//! 4. A council weighs the verdicts, and the score weighs both.
//!
//! All is in whole numbers until the views are added, so mirror images score exactly the same.

mod layout;
mod shape;

pub use layout::{IMAGES, Layout, READINGS};
pub use shape::{BadShape, MOST_PATTERNS, Shape};

use super::patterns::VIEWS;
use super::small::add_scaled;
use crate::othello::DISC;
use crate::othello::board::{Board, Squares, spread};
use crate::othello::kernel::Kernel;
pub use crate::othello::kernel::WIDTH;
use crate::othello::memory::large_vec;

/// The weights that are looked up are whole numbers of this.
pub const ROW_STEP: f32 = 1.0 / 96.0;
/// The others are whole numbers of this, and under 4.
pub const DENSE_STEP: f32 = 1.0 / 4096.0;
/// In discs, for each 1 of the output.
pub const OUTPUT_SCALE: f32 = 8.0;

// Where each kind of row starts among the dense weights.
pub const SQUARE_BIASES: usize = 0;
pub const PLACES: usize = SQUARE_BIASES + 64;
pub const VIEW_BIASES: usize = PLACES + 64;
pub const FIRST_HEAD: usize = VIEW_BIASES + 64;
pub const DENSE_ROWS: usize = FIRST_HEAD + HEADS * HEAD_ROWS;

/// Layers 3 and 4 differ by the stage of the game, and by who is due to move last.
pub const HEADS: usize = 16;
// The same within a head. A layer has a row for each input, then its biases.
pub const JUDGES: usize = 0;
pub const COUNCIL: usize = JUDGES + WIDTH + 1;
pub const OUTPUT: usize = COUNCIL + WIDTH + 1;
pub const HEAD_ROWS: usize = OUTPUT + 2;

/// A view's sums are in eighths of a row's step, and stop at this.
const FULLEST: i16 = 4095;
pub const FULLEST_UNIT: f32 = FULLEST as f32 * ROW_STEP / 8.0;
/// What a judge's sum counts in.
const JUDGE_STEP: f32 = DENSE_STEP * 8.0 * ROW_STEP * ROW_STEP;

#[inline(always)]
pub fn head_for(empties: u32) -> usize {
    let stage = match empties {
        ..8 => 0,
        8..28 => empties / 4 - 1,
        28..40 => 6,
        _ => 7,
    };
    (stage * 2 + empties % 2) as usize
}

/// Mirror images share a bias.
#[inline(always)]
pub fn kind_of(square: u32) -> usize {
    let (column, row) = (square & 7, square >> 3 & 7);
    let (column, row) = (column.min(7 - column), row.min(7 - row));
    (column.min(row) * 8 + column.max(row)) as usize
}

#[inline(always)]
pub fn frontier(board: Board) -> Squares {
    Squares(board.empty() & spread(!board.empty()))
}

/// The network as the file holds it.
pub struct LargeWeights {
    pub shape: Shape,
    /// For each row that can be looked up, how many steps it counts in. 0 for one that is all zero, which the file leaves out.
    pub grains: Vec<u8>,
    pub rows: Vec<Aligned<i8>>,
    pub dense: Vec<[i16; WIDTH]>,
}

#[derive(Clone, Copy)]
#[repr(align(32))]
pub struct Aligned<T>(pub [T; WIDTH]);

pub fn blank_rows(count: usize) -> Vec<Aligned<i8>> {
    large_vec(count, || Aligned([0; WIDTH]))
}

struct Head {
    /// For each pair of units.
    judges: [Aligned<[i16; 2]>; WIDTH / 2],
    judge_biases: [i32; WIDTH],
    /// The council and the output.
    rest: [Aligned<f32>; HEAD_ROWS - COUNCIL],
}

pub struct LargeNetwork {
    layout: Layout,
    rows: Vec<Aligned<i8>>,
    square_biases: [Aligned<i16>; 64],
    places: [Aligned<i16>; 64],
    view_biases: [Aligned<i16>; 64],
    heads: Vec<Head>,
}

impl Head {
    fn new(rows: &[[i16; WIDTH]]) -> Self {
        use std::array::from_fn;
        let real = |weight: i16| f32::from(weight) * DENSE_STEP;
        let pair = |first: usize| from_fn(|judge| [rows[first][judge], rows[first + 1][judge]]);
        Self {
            judges: from_fn(|index| Aligned(pair(JUDGES + 2 * index))),
            judge_biases: rows[JUDGES + WIDTH].map(|bias| (real(bias) / JUDGE_STEP) as i32),
            rest: from_fn(|row| Aligned(rows[COUNCIL + row].map(real))),
        }
    }

    /// Adds the judges' verdicts on one view.
    #[inline(always)]
    fn judge(&self, kernel: impl Kernel, units: [i16; WIDTH], verdicts: &mut [i32; WIDTH]) {
        let mut sums = self.judge_biases;
        for (&pair, weights) in units.as_chunks().0.iter().zip(&self.judges) {
            sums = kernel.plus_products(sums, pair, &weights.0);
        }
        for (verdict, sum) in verdicts.iter_mut().zip(sums) {
            *verdict = verdict.wrapping_add(sum.max(0));
        }
    }

    /// In discs.
    #[inline(always)]
    fn score(&self, sums: [i32; WIDTH]) -> f32 {
        let mut verdicts = [0.0; WIDTH];
        for (verdict, sum) in verdicts.iter_mut().zip(sums) {
            *verdict = sum as f32 * (JUDGE_STEP / 4.0);
        }
        let mut council = self.rest[WIDTH].0;
        for (weights, verdict) in self.rest.iter().zip(verdicts) {
            add_scaled(&mut council, &weights.0, verdict);
        }
        let [.., of_verdicts, of_council] = &self.rest;
        let mut terms = [0.0; WIDTH];
        for (unit, term) in terms.iter_mut().enumerate() {
            let opinion = if council[unit] > 0.0 {
                council[unit]
            } else {
                0.0
            };
            *term = verdicts[unit] * of_verdicts.0[unit] + opinion * of_council.0[unit];
        }
        OUTPUT_SCALE * total(&terms)
    }
}

/// In an order that vectors can follow.
#[inline(always)]
pub fn total(terms: &[f32; WIDTH]) -> f32 {
    let mut sums = [0.0; 4];
    for terms in terms.as_chunks().0 {
        add_scaled(&mut sums, terms, 1.0);
    }
    sums.iter().sum()
}

impl LargeNetwork {
    /// There must be a grain for each row of the shape's layout.
    pub fn new(weights: LargeWeights) -> Self {
        let mut rows = weights.rows;
        for (row, grain) in rows.iter_mut().zip(weights.grains) {
            row.0 = row.0.map(|weight| weight.wrapping_mul(grain.cast_signed()));
        }
        let scaled = |row: usize, scale: f32| {
            Aligned(weights.dense[row].map(|weight| (f32::from(weight) * scale).round() as i16))
        };
        let in_steps = DENSE_STEP / ROW_STEP;
        let heads = weights.dense[FIRST_HEAD..].chunks(HEAD_ROWS);
        Self {
            layout: Layout::new(&weights.shape),
            rows,
            square_biases: std::array::from_fn(|square| {
                scaled(SQUARE_BIASES + kind_of(square as u32), in_steps)
            }),
            places: std::array::from_fn(|square| scaled(PLACES + square, 2.0)),
            view_biases: std::array::from_fn(|empties| {
                scaled(VIEW_BIASES + empties, 8.0 * in_steps)
            }),
            heads: heads.map(Head::new).collect(),
        }
    }

    #[inline(always)]
    fn add_rows(
        &self,
        mut sums: [i16; WIDTH],
        rows: impl IntoIterator<Item = usize>,
    ) -> [i16; WIDTH] {
        for row in rows {
            for (sum, weight) in sums.iter_mut().zip(self.rows[row].0) {
                *sum = sum.wrapping_add(weight.into());
            }
        }
        sums
    }

    /// In score units.
    #[inline(always)]
    pub fn evaluate(&self, kernel: impl Kernel, board: Board) -> i32 {
        let (numbers, empties) = (self.layout.numbers(board), board.empties());
        let mut views = [self.view_biases[empties as usize % 64].0; VIEWS];
        for (view, sums) in views.iter_mut().enumerate() {
            let patterns = self.add_rows([0; WIDTH], self.layout.view_rows(&numbers, view));
            for (sum, patterns) in sums.iter_mut().zip(patterns) {
                *sum = sum.wrapping_add(patterns << 3);
            }
        }
        for square in frontier(board) {
            let rows = self.layout.square_rows(&numbers, square);
            let mut units = self.add_rows(self.square_biases[square as usize].0, rows);
            for unit in &mut units {
                *unit = (*unit).max(0) << 5;
            }
            for (sums, place) in views.iter_mut().zip(IMAGES[square as usize]) {
                let terms = kernel.fractions(units, self.places[usize::from(place) % 64].0);
                for (sum, term) in sums.iter_mut().zip(terms) {
                    *sum = sum.wrapping_add(term);
                }
            }
        }
        let (head, mut verdicts) = (&self.heads[head_for(empties)], [0; WIDTH]);
        for mut sums in views {
            for sum in &mut sums {
                *sum = (*sum).clamp(0, FULLEST) << 3;
            }
            head.judge(kernel, kernel.fractions(sums, sums), &mut verdicts);
        }
        i32::from((head.score(verdicts) * DISC as f32) as i16)
    }
}
