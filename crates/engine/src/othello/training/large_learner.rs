//! Fitting the large network by backpropagation.

use asobiba_rules::SeededDice;

use super::dense::Dense;
use super::row::Row;
use super::sparse::{Gauge, Sparse};
use crate::othello::board::Board;
use crate::othello::eval::VIEWS;
use crate::othello::eval::large::{
    COUNCIL, FIRST_HEAD, FULLEST_UNIT, HEAD_ROWS, IMAGES, JUDGES, LargeWeights, Layout,
    MOST_PATTERNS, OUTPUT, OUTPUT_SCALE, PLACES, READINGS, SQUARE_BIASES, Shape, VIEW_BIASES,
    frontier, head_for, kind_of,
};
use crate::othello::kernel::Kernel;

/// The learning rates at full pace.
const SPARSE_RATE: f32 = 0.05;
const DENSE_RATE: f32 = 0.002;

struct SquarePass {
    square: u32,
    rows: [usize; READINGS],
    units: Row,
}

/// The last position's way through the network.
struct Pass {
    empties: u32,
    squares: Vec<SquarePass>,
    view_rows: [Vec<usize>; VIEWS],
    roots: [Row; VIEWS],
    units: [Row; VIEWS],
    judges: [Row; VIEWS],
    verdicts: Row,
    council: Row,
}

pub struct LargeLearner {
    pub shape: Shape,
    layout: Layout,
    pub sparse: Sparse,
    dense: Dense,
    square_gauge: Gauge,
    view_gauge: Gauge,
    pass: Pass,
}

#[inline(always)]
fn first_row_of_head(empties: u32) -> usize {
    FIRST_HEAD + head_for(empties) * HEAD_ROWS
}

impl LargeLearner {
    pub fn new(shape: Shape, dice: &mut SeededDice) -> Self {
        Self {
            sparse: Sparse::new(Layout::count_rows(&shape)),
            layout: Layout::new(&shape),
            shape,
            dense: Dense::new(dice),
            square_gauge: Gauge::new(),
            view_gauge: Gauge::new(),
            pass: Pass {
                empties: 0,
                squares: Vec::new(),
                view_rows: [(); VIEWS].map(|()| Vec::with_capacity(MOST_PATTERNS)),
                roots: [Row::ZERO; VIEWS],
                units: [Row::ZERO; VIEWS],
                judges: [Row::ZERO; VIEWS],
                verdicts: Row::ZERO,
                council: Row::ZERO,
            },
        }
    }

    /// Finds all the rows first, so that they come from memory side by side.
    #[inline(always)]
    fn look_up(&mut self, kernel: impl Kernel, board: Board) {
        let (numbers, pass) = (self.layout.numbers(board), &mut self.pass);
        pass.empties = board.empties();
        pass.squares.clear();
        for square in frontier(board) {
            let rows = self.layout.square_rows(&numbers, square);
            for row in rows {
                self.sparse.prefetch(kernel, row);
            }
            let units = self.dense.weights[SQUARE_BIASES + kind_of(square)];
            pass.squares.push(SquarePass {
                square,
                rows,
                units,
            });
        }
        for (view, rows) in pass.view_rows.iter_mut().enumerate() {
            rows.clear();
            for row in self.layout.view_rows(&numbers, view) {
                self.sparse.prefetch(kernel, row);
                rows.push(row);
            }
        }
    }

    /// In discs.
    #[inline(always)]
    pub fn forward(&mut self, kernel: impl Kernel, board: Board) -> f32 {
        self.look_up(kernel, board);
        let (pass, weights) = (&mut self.pass, &self.dense.weights);
        for square in &mut pass.squares {
            square.units = self.sparse.sum(square.units, &square.rows).above_zero();
        }
        for view in 0..VIEWS {
            let mut sums = weights[VIEW_BIASES + pass.empties as usize % 64];
            for SquarePass { square, units, .. } in &pass.squares {
                sums.add(
                    &units.times(&weights[PLACES + usize::from(IMAGES[*square as usize][view])]),
                );
            }
            let sums = self.sparse.sum(sums, &pass.view_rows[view]);
            pass.roots[view] = sums.map(|sum| sum.clamp(0.0, FULLEST_UNIT));
            pass.units[view] = pass.roots[view].map(|root| root * root);
        }
        let head = first_row_of_head(pass.empties);
        pass.judges = self.dense.forward(head + JUDGES, &pass.units);
        pass.verdicts = Row::ZERO;
        for judges in pass.judges {
            pass.verdicts.add_scaled(&judges.above_zero(), 0.25);
        }
        pass.council = self.dense.forward(head + COUNCIL, &[pass.verdicts])[0].above_zero();
        let mut terms = pass.verdicts.times(&weights[head + OUTPUT]);
        terms.add(&pass.council.times(&weights[head + OUTPUT + 1]));
        OUTPUT_SCALE * terms.total()
    }

    /// Learns that the last score was too low by `error`. Constant factors are left out, as the steps are evened out.
    #[inline(always)]
    pub fn backward(&mut self, error: f32, pace: f32) {
        let (pass, dense, rate) = (&self.pass, &mut self.dense, pace * SPARSE_RATE);
        let head = first_row_of_head(pass.empties);
        dense.slopes[head + OUTPUT].add_scaled(&pass.verdicts, error);
        dense.slopes[head + OUTPUT + 1].add_scaled(&pass.council, error);
        let on_council = dense.weights[head + OUTPUT + 1].map(|weight| weight * error);
        let on_council = [on_council.where_on(&pass.council)];
        let [mut on_verdicts] = dense.backward(head + COUNCIL, &[pass.verdicts], &on_council);
        on_verdicts.add_scaled(&dense.weights[head + OUTPUT], error);
        let mut on_judges = pass.judges;
        for judges in &mut on_judges {
            *judges = on_verdicts.where_on(judges);
        }
        let mut on_views = dense.backward(head + JUDGES, &pass.units, &on_judges);
        for (view, blame) in on_views.iter_mut().enumerate() {
            *blame = blame.times(&pass.roots[view]);
            dense.slopes[VIEW_BIASES + pass.empties as usize % 64].add(blame);
            self.sparse
                .step(&pass.view_rows[view], self.view_gauge.even_out(blame), rate);
        }
        for SquarePass {
            square,
            rows,
            units,
        } in &pass.squares
        {
            let mut blame = Row::ZERO;
            for (on_view, place) in on_views.iter().zip(IMAGES[*square as usize]) {
                let place = PLACES + usize::from(place);
                blame.add(&on_view.times(&dense.weights[place]));
                dense.slopes[place].add(&on_view.times(units));
            }
            let blame = blame.where_on(units);
            dense.slopes[SQUARE_BIASES + kind_of(*square)].add(&blame);
            self.sparse
                .step(rows, self.square_gauge.even_out(&blame), rate);
        }
    }

    #[inline(always)]
    pub fn begin_batch(&mut self) {
        self.dense.begin_batch();
        self.square_gauge.begin_batch();
        self.view_gauge.begin_batch();
    }

    #[inline(always)]
    pub fn end_batch(&mut self, pace: f32) {
        self.dense.step(pace * DENSE_RATE);
        self.square_gauge.end_batch();
        self.view_gauge.end_batch();
    }

    pub fn rounded(&self, thrift: f32) -> LargeWeights {
        let (grains, rows) = self.sparse.rounded(thrift);
        LargeWeights {
            shape: self.shape.clone(),
            grains,
            rows,
            dense: self.dense.rounded(),
        }
    }

    /// All that a checkpoint must hold, between batches.
    pub fn numbers(&mut self) -> impl Iterator<Item = &mut f32> {
        let gauges = self.square_gauge.numbers().chain(self.view_gauge.numbers());
        gauges
            .chain(self.dense.numbers())
            .chain(self.sparse.numbers())
    }
}
