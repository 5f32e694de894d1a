//! The training run: rounds of self-play on every core, each followed by learning and a checkpoint.

use std::fs;
use std::io::{Write, stdout};
use std::ops::Range;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use asobiba_engine::othello::Weights;
use asobiba_engine::othello::training::{Learner, Lesson, Sample, self_play};
use asobiba_rules::{Dice, SeededDice};
use indicatif::ProgressBar;
use rayon::prelude::*;

use crate::destination::Destination;

/// A number of rounds, how their games are played, and the learning rate.
const SCHEDULE: &[(u32, Lesson, f32)] = &[
    (10, lesson(1, 4), 0.12),
    (90, lesson(2, 10), 0.12),
    (30, lesson(3, 12), 0.09),
    (16, lesson(3, 12), 0.06),
    (10, lesson(3, 13), 0.03),
    (6, lesson(4, 13), 0.012),
    (3, lesson(4, 13), 0.004),
];
/// While one part of a round is learnt, which takes a single core, the next is played.
const PARTS: u64 = 8;
const GAMES_PER_TASK: u64 = 50;

const fn lesson(depth: u32, exact_from: u32) -> Lesson {
    Lesson { depth, exact_from }
}

#[derive(clap::Args)]
pub struct Options {
    /// Where to write the weights
    #[arg(long, default_value = "othello.weights")]
    out: PathBuf,
    /// Written after each round, and resumed from if it exists
    #[arg(long, default_value = "othello.checkpoint")]
    checkpoint: PathBuf,
    #[arg(long, default_value_t = 1)]
    seed: u32,
    /// Stop after this round; 0 trains nothing, and never replaces --out [default: the whole schedule]
    #[arg(long)]
    rounds: Option<u32>,
    /// Games in each round
    #[arg(long, default_value_t = 20_000, value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    games: u32,
}

pub fn run(options: &Options) -> Result<()> {
    let rounds = SCHEDULE
        .iter()
        .flat_map(|&(rounds, lesson, rate)| (0..rounds).map(move |_| (lesson, rate)));
    let rounds: Vec<_> = rounds
        .take(options.rounds.unwrap_or(u32::MAX) as usize)
        .collect();
    let out = Destination::check(&options.out).context("--out")?;
    ensure!(
        !rounds.is_empty() || !options.out.exists(),
        "--rounds 0 trains nothing, so {} is left as it is",
        options.out.display()
    );
    let (done, mut learner) = resume(options)?;
    let checkpoint = Destination::check(&options.checkpoint).context("--checkpoint");
    ensure!(
        checkpoint.as_ref().ok() != Some(&out),
        "--out and --checkpoint name the same file"
    );
    // A finished checkpoint is only read, so it may be in a folder that takes no writes.
    if (done as usize) < rounds.len() {
        train(&mut learner, &rounds, done, &checkpoint?, options)?;
    }
    out.replace(&learner.weights_file())?;
    if done as usize > rounds.len() {
        writeln!(
            stdout(),
            "the checkpoint is already at round {done}, so the weights are too"
        )?;
    }
    writeln!(stdout(), "wrote {}", options.out.display())?;
    Ok(())
}

fn train(
    learner: &mut Learner,
    rounds: &[(Lesson, f32)],
    done: u32,
    checkpoint: &Destination,
    options: &Options,
) -> Result<()> {
    let progress = ProgressBar::new(rounds.len() as u64).with_position(done.into());
    for (round, &(lesson, rate)) in (1..).zip(rounds).skip(done as usize) {
        let error = train_round(learner, lesson, rate, options, round);
        let header = [options.seed, options.games, round].map(u32::to_le_bytes);
        checkpoint.replace(&[header.as_flattened(), &learner.checkpoint()].concat())?;
        progress.suspend(|| {
            writeln!(
                stdout(),
                "round {round} of {}: depth {}, error {error:.3} discs",
                rounds.len(),
                lesson.depth
            )
        })?;
        progress.inc(1);
    }
    progress.finish_and_clear();
    Ok(())
}

/// Returns the root mean square error, in discs.
fn train_round(
    learner: &mut Learner,
    lesson: Lesson,
    rate: f32,
    options: &Options,
    round: u32,
) -> f64 {
    let (weights, games) = (learner.weights(), u64::from(options.games));
    let first_seed = u64::from(options.seed) << 32 | u64::from(round) << 20;
    let start = |part: u64| first_seed + games.min(games * part / PARTS);
    let (mut samples, mut squares, mut count) = (Vec::new(), 0.0, 0);
    for part in 0..=PARTS {
        count += samples.len();
        (_, samples) = rayon::join(
            || squares += learner.learn(&samples, rate),
            || play(&weights, lesson, start(part)..start(part + 1)),
        );
    }
    (squares / count as f64).sqrt()
}

/// Every game has a seed of its own, so the number of cores changes nothing.
fn play(weights: &Weights, lesson: Lesson, seeds: Range<u64>) -> Vec<Sample> {
    let starts: Vec<u64> = seeds.clone().step_by(GAMES_PER_TASK as usize).collect();
    let mut samples: Vec<Sample> = starts
        .into_par_iter()
        .with_max_len(1)
        .flat_map_iter(|start| {
            self_play(
                weights,
                lesson,
                start..seeds.end.min(start + GAMES_PER_TASK),
            )
        })
        .collect();
    SeededDice::new(seeds.start).shuffle(&mut samples);
    samples
}

/// The rounds already done, and what they taught.
fn resume(options: &Options) -> Result<(u32, Learner)> {
    if !options.checkpoint.exists() {
        return Ok((0, Learner::new(options.seed.into())));
    }
    let name = options.checkpoint.display();
    let bytes = fs::read(&options.checkpoint).with_context(|| name.to_string())?;
    let read = || {
        let (header, rest) = bytes.as_chunks().0.split_first_chunk::<3>()?;
        Some((
            header.map(u32::from_le_bytes),
            Learner::from_checkpoint(rest.as_flattened())?,
        ))
    };
    let ([seed, games, done], learner) =
        read().with_context(|| format!("{name} is not a checkpoint"))?;
    ensure!(
        (seed, games) == (options.seed, options.games),
        "{name} is from a run with --seed {seed} --games {games}"
    );
    Ok((done, learner))
}
