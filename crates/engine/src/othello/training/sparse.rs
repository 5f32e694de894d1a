//! The large network's many rows that are looked up. A position uses few, so those step at once.

use super::row::Row;
use crate::othello::eval::large::{Aligned, ROW_STEP, WIDTH, blank_rows};
use crate::othello::kernel::Kernel;
use crate::othello::memory::large_vec;

/// A row's step shrinks with the root of how often it was seen, plus this.
const PRIOR_SIGHTINGS: f32 = 300.0;
/// A pull towards zero, which keeps rare rows from learning their few positions by heart.
const DECAY: f32 = 0.1;
const LIMIT: f32 = 120.0 * ROW_STEP;

/// Evens out how fast the units learn, by the usual size of their blame.
pub struct Gauge {
    squares: Row,
    count: f32,
    mean_squares: Row,
    scales: Row,
}

impl Gauge {
    pub fn new() -> Self {
        Self {
            squares: Row::ZERO,
            count: 0.0,
            mean_squares: Row([10.0; WIDTH]),
            scales: Row::ZERO,
        }
    }

    #[inline(always)]
    pub fn begin_batch(&mut self) {
        // A unit that is seldom on must not take huge steps.
        let floor = 0.05 * self.mean_squares.total() / WIDTH as f32 + 1e-12;
        self.scales = self
            .mean_squares
            .map(|square| 1.0 / (square + floor).sqrt());
    }

    #[inline(always)]
    pub fn even_out(&mut self, blame: &Row) -> Row {
        self.squares.add(&blame.times(blame));
        self.count += 1.0;
        blame.times(&self.scales)
    }

    #[inline(always)]
    pub fn end_batch(&mut self) {
        let share = 0.02 / self.count.max(1.0);
        self.mean_squares = self
            .mean_squares
            .with(&self.squares, |mean, sum| 0.98 * mean + share * sum + 1e-12);
        (self.squares, self.count) = (Row::ZERO, 0.0);
    }

    pub fn numbers(&mut self) -> impl Iterator<Item = &mut f32> {
        self.mean_squares.0.iter_mut()
    }
}

pub struct Sparse {
    rows: Vec<Row>,
    sightings: Vec<f32>,
}

impl Sparse {
    pub fn new(rows: usize) -> Self {
        Self {
            rows: large_vec(rows, || Row::ZERO),
            sightings: vec![0.0; rows],
        }
    }

    #[inline(always)]
    pub fn prefetch(&self, kernel: impl Kernel, row: usize) {
        kernel.prefetch(&self.rows[row].0[0]);
        kernel.prefetch(&self.rows[row].0[WIDTH / 2]);
        kernel.prefetch(&self.sightings[row]);
    }

    #[inline(always)]
    pub fn sum(&self, mut sum: Row, rows: &[usize]) -> Row {
        for &row in rows {
            sum.add(&self.rows[row]);
        }
        sum
    }

    #[inline(always)]
    pub fn step(&mut self, rows: &[usize], direction: Row, rate: f32) {
        for &row in rows {
            self.sightings[row] += 1.0;
            let size = rate / (PRIOR_SIGHTINGS + self.sightings[row]).sqrt();
            let kept = 1.0 - size * DECAY;
            // The tiny term keeps the weights of a unit that is never on clear of subnormal numbers.
            self.rows[row] = self.rows[row].with(&direction, |weight, step| {
                weight * kept + (step + 1e-9) * size
            });
        }
    }

    /// Lets the rows go on learning as the games change.
    pub fn forget_sightings(&mut self, kept: f32) {
        for sightings in &mut self.sightings {
            *sightings *= kept;
        }
    }

    /// The grains and rows of a file. With `thrift`, a row that is seen less than that is rounded more coarsely.
    pub fn rounded(&self, thrift: f32) -> (Vec<u8>, Vec<Aligned<i8>>) {
        let (mut grains, mut rows) = (Vec::new(), blank_rows(self.rows.len()));
        for ((row, &sightings), rounded) in self.rows.iter().zip(&self.sightings).zip(&mut rows) {
            let grain = (thrift / (sightings + 1.0)).sqrt().sqrt().clamp(1.0, 12.0) as u8;
            let scale = 1.0 / (ROW_STEP * f32::from(grain));
            let round =
                |weight: f32| (weight.clamp(-LIMIT, LIMIT) * scale + 0.5f32.copysign(weight)) as i8;
            rounded.0 = row.0.map(round);
            grains.push(if rounded.0 == [0; WIDTH] { 0 } else { grain });
        }
        (grains, rows)
    }

    pub fn numbers(&mut self) -> impl Iterator<Item = &mut f32> {
        let weights = self.rows.iter_mut().flat_map(|row| &mut row.0);
        weights.chain(&mut self.sightings)
    }
}
