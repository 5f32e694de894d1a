//! A small neural network for what a sum of patterns can't express: how one part of the board bears on another.
//!
//! The same weights look at the board from all eight sides, and the results are added. That makes the score
//! symmetrical, the file small and the learning quick. Each vector holds one number for each view.

mod inputs;

pub use inputs::{INPUTS, Inputs, RUNS, input_images};

use super::patterns::VIEWS;
use crate::othello::DISC;

/// In the first layer, whose units square what is above zero. Twice as many judge about 1% better, at twice the cost.
pub const UNITS: usize = 32;
/// In the second layer, whose units pass on what is above zero. Half speak for the mover, and half against.
pub const JUDGES: usize = 16;
/// Each stretch of eight moves has its own second layer.
pub const HEADS: usize = 8;
/// The first layer's weights are whole numbers of this.
pub const UNIT_STEP: f32 = 1.0 / 96.0;

pub type Views = [f32; VIEWS];
/// A weight for each unit, then a bias.
pub type Judge = [f32; UNITS + 1];

#[inline(always)]
pub fn head_for(empties: u32) -> usize {
    empties as usize / 8 % HEADS
}

/// In discs, for each 1 of a judge's output.
#[inline(always)]
pub fn say_of(judge: usize) -> f32 {
    if judge.is_multiple_of(2) { 0.5 } else { -0.5 }
}

/// Each judge's output, for the first layer's.
#[inline(always)]
pub fn judge(head: &[Judge; JUDGES], units: &[Views; UNITS]) -> [Views; JUDGES] {
    /// As many judges as stay in registers.
    const AT_ONCE: usize = if cfg!(target_arch = "x86_64") { 8 } else { 4 };
    let mut outputs = [[0.0; VIEWS]; JUDGES];
    let benches = head.as_chunks::<AT_ONCE>().0;
    for (outputs, judges) in outputs.as_chunks_mut::<AT_ONCE>().0.iter_mut().zip(benches) {
        let mut sums = [[0.0; VIEWS]; AT_ONCE];
        for (sum, judge) in sums.iter_mut().zip(judges) {
            *sum = [judge[UNITS]; VIEWS];
        }
        for (unit, views) in units.iter().enumerate() {
            for (sum, judge) in sums.iter_mut().zip(judges) {
                add_scaled(sum, views, judge[unit]);
            }
        }
        for (output, &sum) in outputs
            .as_flattened_mut()
            .iter_mut()
            .zip(sums.as_flattened())
        {
            *output = if sum > 0.0 { sum } else { 0.0 };
        }
    }
    outputs
}

/// The network's opinion from each side, in discs.
#[inline(always)]
pub fn opinions(outputs: &[Views; JUDGES]) -> Views {
    let mut opinions = [0.0; VIEWS];
    for (judge, output) in outputs.iter().enumerate() {
        add_scaled(&mut opinions, output, say_of(judge));
    }
    opinions
}

#[inline(always)]
pub fn add_scaled<const N: usize>(sums: &mut [f32; N], terms: &[f32; N], scale: f32) {
    for lane in 0..N {
        sums[lane] += terms[lane] * scale;
    }
}

/// The network as the file holds it.
pub struct SmallWeights {
    /// For each input.
    pub first: Vec<[i8; UNITS]>,
    pub heads: [[Judge; JUDGES]; HEADS],
}

/// What one input adds to each unit in each view.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Row([i8; UNITS * VIEWS]);

pub struct SmallNetwork {
    rows: Vec<Row>,
    heads: [[Judge; JUDGES]; HEADS],
}

impl SmallNetwork {
    pub fn new(weights: &SmallWeights) -> Self {
        let row = |images: [u16; VIEWS]| {
            Row(std::array::from_fn(|lane| {
                weights.first[usize::from(images[lane % VIEWS])][lane / VIEWS]
            }))
        };
        let mut heads = weights.heads;
        for judge in heads.as_flattened_mut() {
            for weight in &mut judge[..UNITS] {
                *weight *= UNIT_STEP * UNIT_STEP;
            }
        }
        Self {
            rows: input_images().into_iter().map(row).collect(),
            heads,
        }
    }

    /// In score units.
    #[inline(always)]
    pub fn evaluate(&self, inputs: &Inputs, empties: u32) -> i32 {
        /// As many sums as stay in registers.
        const AT_ONCE: usize = if cfg!(target_arch = "x86_64") {
            128
        } else {
            64
        };
        let mut totals = [[0; AT_ONCE]; UNITS * VIEWS / AT_ONCE];
        for (part, totals) in totals.iter_mut().enumerate() {
            let mut sums = [0i16; AT_ONCE];
            for &input in inputs.list() {
                let terms = &self.rows[usize::from(input)].0.as_chunks::<AT_ONCE>().0[part];
                for lane in 0..AT_ONCE {
                    sums[lane] = sums[lane].wrapping_add(terms[lane].into());
                }
            }
            *totals = sums;
        }
        let mut units = [[0.0; VIEWS]; UNITS];
        for lane in 0..UNITS * VIEWS {
            let above_zero = i32::from(totals.as_flattened()[lane]).max(0) as f32;
            units.as_flattened_mut()[lane] = above_zero * above_zero;
        }
        // Whole numbers add up alike in any order, so mirror images score exactly the same.
        const FINER: i32 = 16;
        let mut sum = 0;
        for opinion in opinions(&judge(&self.heads[head_for(empties)], &units)) {
            sum += i32::from((opinion * (DISC * FINER) as f32) as i16);
        }
        sum / FINER
    }
}
