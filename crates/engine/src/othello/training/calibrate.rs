//! Measuring how searches of different depths disagree, on positions from self-play.

use std::ops::Range;
use std::panic::resume_unwind;
use std::thread;

use super::{Lesson, self_play};
use crate::othello::DISC;
use crate::othello::board::Board;
use crate::othello::eval::{BadWeights, Calibration, Contents, Sharing, TERMS, Weights, terms};
use crate::othello::kernel::{Kernel, with_kernel};
use crate::othello::search::{Node, Searcher, Selectivity, Stage, Tables};

/// Even. The lean grows with depth at first, and has levelled off by here.
const DEEPEST: u32 = 8;
const EXACT_FROM: u32 = 18;
/// Earlier in the game there are too few different positions.
const MOST_EMPTIES: u32 = 54;
/// In discs. The lean is measured in close games, where it matters.
const CLOSE: f64 = 16.0;
/// Far from those of training.
const FIRST_SEED: u64 = 1 << 63;

/// One position's score at each depth, in discs.
struct Reading {
    empties: u32,
    by_depth: Vec<f64>,
    exact: Option<f64>,
}

/// The weights file again, with its lean and ProbCut's margins fitted to searches of the positions of so many games.
/// The number of threads doesn't change the result.
///
/// # Errors
/// The bytes are not an undamaged weights file.
pub fn calibrate(file: &[u8], games: u32, threads: usize) -> Result<Vec<u8>, BadWeights> {
    let sharing = Sharing::compute();
    let calibrated = |calibration| {
        let contents = Contents::decode(file, sharing.weights)?;
        Ok(Contents {
            calibration,
            ..contents
        })
    };
    let weights = &Weights::new(calibrated(Calibration::TYPICAL)?, &sharing);
    let (end, share) = (
        FIRST_SEED + u64::from(games),
        (games as usize).div_ceil(threads.max(1)).max(1),
    );
    let readings: Vec<Reading> = thread::scope(|scope| {
        let readers: Vec<_> = (FIRST_SEED..end)
            .step_by(share)
            .map(|first| {
                scope.spawn(move || read_games(weights, first..end.min(first + share as u64)))
            })
            .collect();
        readers
            .into_iter()
            .flat_map(|reader| reader.join().unwrap_or_else(|panic| resume_unwind(panic)))
            .collect()
    });
    let calibration = Calibration {
        lean: fit_lean(&readings),
        disagreement: fit_disagreement(&readings).unwrap_or(Calibration::TYPICAL.disagreement),
    };
    Ok(calibrated(calibration)?.encode())
}

fn read_games(weights: &Weights, seeds: Range<u64>) -> Vec<Reading> {
    let lesson = Lesson {
        depth: 3,
        deep_from: 60,
        exact_from: 0,
    };
    let mut tables = Tables::new(4);
    self_play(weights, lesson, seeds)
        .boards()
        .into_iter()
        .filter(|board| (DEEPEST..=MOST_EMPTIES).contains(&board.empties()))
        .filter_map(|board| {
            tables.clear();
            with_kernel!(kernel => read(Searcher::new(kernel, weights, &mut tables, &|| false), board))
        })
        .collect()
}

fn read<K: Kernel>(mut searcher: Searcher<K>, board: Board) -> Option<Reading> {
    let (node, mut moves) = (Node::new(board), searcher.root_moves(board));
    moves.first()?;
    let in_discs = |score| f64::from(score) / f64::from(DISC);
    let mut by_depth = vec![in_discs(searcher.first_impression(&node))];
    let mut score = |stage| {
        searcher.choose(&node, &mut moves, stage);
        in_discs(moves[0].score)
    };
    by_depth.extend((1..=DEEPEST).map(|depth| score(Stage::new(depth, Selectivity::CAUTIOUS))));
    Some(Reading {
        empties: board.empties(),
        by_depth,
        exact: (board.empties() <= EXACT_FROM).then(|| score(Stage::EXACT)),
    })
}

fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len().max(1) as f64
}

/// Near the end, the lean is what the deepest search makes of a position less its exact score. Before that, two depths
/// would agree on average if there were none, which ties each number of empty squares to the next.
fn fit_lean(readings: &[Reading]) -> [i8; 64] {
    let mean_at = |empties: u32, measure: fn(f64, f64, Option<f64>) -> Option<f64>| {
        let here = readings.iter().filter(|reading| reading.empties == empties);
        let measured = here.filter_map(|reading| {
            let &[odd, even] = reading.by_depth.last_chunk()?;
            measure(odd, even, reading.exact).filter(|_| (odd + even).abs() < 2.0 * CLOSE)
        });
        mean(&measured.collect::<Vec<_>>())
    };
    let mut lean = [0.0; 64];
    for leaf in 1..lean.len() {
        lean[leaf] = match leaf as u32 + DEEPEST {
            empties @ ..=EXACT_FROM => mean_at(empties, |_, even, exact| Some(even - exact?)),
            empties @ ..=MOST_EMPTIES => {
                mean_at(empties - 1, |odd, even, _| Some(even - odd)) - lean[leaf - 1]
            }
            _ => lean[leaf - 2],
        };
    }
    lean.map(|discs| (discs * f64::from(DISC)).round() as i8)
}

/// Least squares, over every pair of depths of the same parity. `None` with too few positions.
fn fit_disagreement(readings: &[Reading]) -> Option<[f32; TERMS]> {
    const FEWEST: usize = 10;
    let mut equations = [[0.0; TERMS + 1]; TERMS];
    for empties in DEEPEST + 2..=MOST_EMPTIES {
        let here: Vec<_> = readings
            .iter()
            .filter(|reading| reading.empties == empties)
            .collect();
        for deep in (2..=DEEPEST).chain([empties]) {
            for shallow in (deep % 2..deep.min(DEEPEST)).step_by(2) {
                let change = |reading: &&Reading| {
                    let sure = reading
                        .by_depth
                        .get(deep as usize)
                        .copied()
                        .or(reading.exact)?;
                    Some(sure - reading.by_depth[shallow as usize])
                };
                let changes: Vec<f64> = here.iter().filter_map(change).collect();
                let middle = mean(&changes);
                let squares: Vec<f64> = changes
                    .iter()
                    .map(|change| (change - middle).powi(2))
                    .collect();
                if changes.len() >= FEWEST && mean(&squares) > 0.0 {
                    let terms = terms(empties, shallow, deep);
                    let row: Vec<f64> = terms
                        .into_iter()
                        .chain([mean(&squares).ln() / 2.0])
                        .collect();
                    for (equation, term) in equations.iter_mut().zip(terms) {
                        add_scaled(equation, &row, term);
                    }
                }
            }
        }
    }
    solve(equations)
}

fn add_scaled(sums: &mut [f64], terms: &[f64], scale: f64) {
    for (sum, term) in sums.iter_mut().zip(terms) {
        *sum += term * scale;
    }
}

/// By Gauss–Jordan elimination, which needs no pivoting for normal equations.
fn solve(mut equations: [[f64; TERMS + 1]; TERMS]) -> Option<[f32; TERMS]> {
    for unknown in 0..TERMS {
        let pivot = equations[unknown].map(|term| term / equations[unknown][unknown]);
        for equation in &mut equations {
            let share = equation[unknown];
            add_scaled(equation, &pivot, -share);
        }
        equations[unknown] = pivot;
    }
    let solution = equations.map(|equation| equation[TERMS] as f32);
    solution
        .iter()
        .all(|weight| weight.is_finite())
        .then_some(solution)
}
