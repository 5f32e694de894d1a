//! The large network's few weights that every position uses, which step by Adam after each batch.

use asobiba_rules::{Dice, SeededDice};

use super::adam::Adam;
use super::row::{Row, add_mixed};
use crate::othello::eval::large::{
    COUNCIL, DENSE_ROWS, DENSE_STEP, FIRST_HEAD, HEAD_ROWS, JUDGES, PLACES, VIEW_BIASES, WIDTH,
};

const LIMIT: f32 = 3.99;

pub struct Dense {
    pub weights: Vec<Row>,
    /// The direction that lessens the error, summed since the last step.
    pub slopes: Vec<Row>,
    mean_slopes: Vec<Row>,
    mean_squares: Vec<Row>,
    /// The judges and the council with a row for each output, for passing blame back.
    turned: Vec<Row>,
}

impl Dense {
    /// Random weights, as equal ones would all learn the same, and biases that start every unit on.
    pub fn new(dice: &mut SeededDice) -> Self {
        let mut random = || Row([0; WIDTH].map(|_| (dice.below(2001) as f32 - 1000.0) / 3600.0));
        let mut weights = vec![Row([0.25; WIDTH]); FIRST_HEAD];
        weights[PLACES..VIEW_BIASES].fill_with(&mut random);
        let mut head = [(); HEAD_ROWS].map(|()| random());
        (head[JUDGES + WIDTH], head[COUNCIL + WIDTH]) = (Row::ZERO, Row::ZERO);
        weights.extend(head.iter().cycle().take(DENSE_ROWS - FIRST_HEAD));
        let zeros = vec![Row::ZERO; DENSE_ROWS];
        Self {
            weights,
            slopes: zeros.clone(),
            mean_slopes: zeros.clone(),
            // The first steps are small, until the slopes' sizes are known.
            mean_squares: vec![Row([1e4; WIDTH]); DENSE_ROWS],
            turned: zeros,
        }
    }

    /// The sums of the layer whose rows start at `first`.
    #[inline(always)]
    pub fn forward<const N: usize>(&self, first: usize, inputs: &[Row; N]) -> [Row; N] {
        let mut sums = [self.weights[first + WIDTH]; N];
        add_mixed(&mut sums, &self.weights[first..][..WIDTH], |case, input| {
            inputs[case].0[input]
        });
        sums
    }

    /// Notes the layer's slopes for the blame on its sums, and returns the blame on its inputs.
    #[inline(always)]
    pub fn backward<const N: usize>(
        &mut self,
        first: usize,
        inputs: &[Row; N],
        blames: &[Row; N],
    ) -> [Row; N] {
        for blame in blames {
            self.slopes[first + WIDTH].add(blame);
        }
        add_mixed(&mut self.slopes[first..][..WIDTH], blames, |input, case| {
            inputs[case].0[input]
        });
        let mut passed_on = [Row::ZERO; N];
        add_mixed(
            &mut passed_on,
            &self.turned[first..][..WIDTH],
            |case, sum| blames[case].0[sum],
        );
        passed_on
    }

    #[inline(always)]
    pub fn begin_batch(&mut self) {
        for head in (FIRST_HEAD..DENSE_ROWS).step_by(HEAD_ROWS) {
            for first in [head + JUDGES, head + COUNCIL] {
                for (input, row) in self.weights[first..][..WIDTH].iter().enumerate() {
                    for (turned, weight) in self.turned[first..].iter_mut().zip(row.0) {
                        turned.0[input] = weight;
                    }
                }
            }
        }
    }

    #[inline(always)]
    pub fn step(&mut self, rate: f32) {
        let adam = Adam {
            rate,
            floor: 1e-4,
            limit: LIMIT,
        };
        let histories = self.mean_slopes.iter_mut().zip(&mut self.mean_squares);
        let rows = self.weights.iter_mut().zip(&mut self.slopes).zip(histories);
        for ((weights, slopes), (means, squares)) in rows {
            adam.step([&mut weights.0, &mut slopes.0, &mut means.0, &mut squares.0]);
        }
    }

    pub fn rounded(&self) -> Vec<[i16; WIDTH]> {
        let round = |row: &Row| row.0.map(|weight| (weight / DENSE_STEP).round() as i16);
        self.weights.iter().map(round).collect()
    }

    /// All that a checkpoint must hold, between steps.
    pub fn numbers(&mut self) -> impl Iterator<Item = &mut f32> {
        let parts = [
            &mut self.weights,
            &mut self.mean_slopes,
            &mut self.mean_squares,
        ];
        parts.into_iter().flatten().flat_map(|row| &mut row.0)
    }
}
