//! Fitting the small network by backpropagation and Adam.

use asobiba_rules::{Dice, SeededDice};

use super::adam::Adam;
use super::row::Row;
use crate::othello::eval::VIEWS;
use crate::othello::eval::small::{
    HEADS, INPUTS, Inputs, JUDGES, Judge, RUNS, SmallWeights, UNIT_STEP, UNITS, Views, add_scaled,
    head_for, input_images, judge, opinions, say_of,
};

/// What the file can hold of a first-layer weight.
const LIMIT: f32 = i8::MAX as f32 * UNIT_STEP;

struct Layers {
    first: Vec<Row>,
    heads: [[Judge; JUDGES]; HEADS],
}

impl Layers {
    fn zeros() -> Self {
        Self {
            first: vec![Row::ZERO; INPUTS],
            heads: [[[0.0; _]; JUDGES]; HEADS],
        }
    }

    /// Each row of the first layer, then the whole of the second.
    #[inline(always)]
    fn parts(&mut self) -> impl Iterator<Item = &mut [f32]> {
        let rows = self.first.iter_mut().map(|row| row.0.as_mut_slice());
        rows.chain([self.heads.as_flattened_mut().as_flattened_mut()])
    }
}

pub struct SmallLearner {
    images: Vec<[u16; VIEWS]>,
    weights: Layers,
    /// The direction that lessens the error, summed since the last step.
    slopes: Layers,
    mean_slopes: Layers,
    mean_squares: Layers,
}

/// One position's way through the network.
pub struct Pass {
    inputs: Inputs,
    head: usize,
    above_zero: [[f32; UNITS]; VIEWS],
    units: [[f32; UNITS]; VIEWS],
    outputs: [Views; JUDGES],
    /// In discs.
    pub score: f32,
}

impl SmallLearner {
    /// Small random weights, as equal ones would all learn the same.
    pub fn new(dice: &mut SeededDice) -> Self {
        let mut weights = Layers::zeros();
        let mut up_to = |reach: f32| (dice.below(2001) as f32 / 1000.0 - 1.0) * reach;
        // The runs start at zero, so that those which never occur cost nothing in the file.
        for row in &mut weights.first[..RUNS] {
            row.0.fill_with(|| up_to(0.06));
        }
        weights.heads[0].as_flattened_mut().fill_with(|| up_to(0.2));
        weights.heads = [weights.heads[0]; HEADS];
        Self {
            images: input_images(),
            weights,
            slopes: Layers::zeros(),
            mean_slopes: Layers::zeros(),
            mean_squares: Layers::zeros(),
        }
    }

    #[inline(always)]
    pub fn forward(&self, inputs: Inputs, empties: u32) -> Pass {
        let (mut above_zero, mut units) = ([[0.0; UNITS]; VIEWS], [[0.0; UNITS]; VIEWS]);
        let mut by_unit = [[0.0; VIEWS]; UNITS];
        for (view, above_zero) in above_zero.iter_mut().enumerate() {
            let mut sums = [0.0; UNITS];
            for &input in inputs.list() {
                let image = usize::from(self.images[usize::from(input)][view]);
                add_scaled(&mut sums, &self.weights.first[image].0, 1.0);
            }
            for (above_zero, sum) in above_zero.iter_mut().zip(sums) {
                *above_zero = if sum > 0.0 { sum } else { 0.0 };
            }
            for unit in 0..UNITS {
                units[view][unit] = above_zero[unit] * above_zero[unit];
            }
            for unit in 0..UNITS {
                by_unit[unit][view] = units[view][unit];
            }
        }
        let head = head_for(empties);
        let outputs = judge(&self.weights.heads[head], &by_unit);
        Pass {
            inputs,
            head,
            above_zero,
            units,
            outputs,
            score: opinions(&outputs).iter().sum(),
        }
    }

    /// Notes how each weight should change for a score that was too low by `error`.
    #[inline(always)]
    pub fn backward(&mut self, pass: &Pass, error: f32) {
        let mut blames = [[0.0; VIEWS]; JUDGES];
        for (judge, blames) in blames.iter_mut().enumerate() {
            for (blame, output) in blames.iter_mut().zip(pass.outputs[judge]) {
                *blame = f32::from(output > 0.0) * error * say_of(judge);
            }
            let (mut slopes, judge) = ([0.0; UNITS], &mut self.slopes.heads[pass.head][judge]);
            for (units, &blame) in pass.units.iter().zip(&*blames) {
                add_scaled(&mut slopes, units, blame);
            }
            for unit in 0..UNITS {
                judge[unit] += slopes[unit];
            }
            judge[UNITS] += blames.iter().sum::<f32>();
        }
        for view in 0..VIEWS {
            let mut slopes = [0.0; UNITS];
            for (judge, blames) in self.weights.heads[pass.head].iter().zip(&blames) {
                for unit in 0..UNITS {
                    slopes[unit] += judge[unit] * blames[view];
                }
            }
            for (slope, above_zero) in slopes.iter_mut().zip(pass.above_zero[view]) {
                *slope *= 2.0 * above_zero;
            }
            for &input in pass.inputs.list() {
                let image = usize::from(self.images[usize::from(input)][view]);
                add_scaled(&mut self.slopes.first[image].0, &slopes, 1.0);
            }
        }
    }

    #[inline(always)]
    pub fn step(&mut self, rate: f32) {
        let parts = (self.weights.parts().zip(self.slopes.parts()))
            .zip(self.mean_slopes.parts().zip(self.mean_squares.parts()));
        for (part, ((weights, slopes), (means, squares))) in parts.enumerate() {
            let limit = if part < INPUTS { LIMIT } else { f32::MAX };
            let adam = Adam {
                rate,
                floor: 0.1,
                limit,
            };
            adam.step([weights, slopes, means, squares]);
        }
    }

    pub fn rounded(&self) -> SmallWeights {
        let round = |row: &Row| row.0.map(|weight| (weight / UNIT_STEP).round() as i8);
        SmallWeights {
            first: self.weights.first.iter().map(round).collect(),
            heads: self.weights.heads,
        }
    }

    /// All that a checkpoint must hold, between steps.
    pub fn numbers(&mut self) -> impl Iterator<Item = &mut f32> {
        [
            &mut self.weights,
            &mut self.mean_slopes,
            &mut self.mean_squares,
        ]
        .into_iter()
        .flat_map(|layers| layers.parts())
        .flatten()
    }
}
