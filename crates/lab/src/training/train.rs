//! The training run: rounds in which it plays, and learns from those games and some older ones. Each ends with a checkpoint.

use std::fs;
use std::io::{Write, stdout};
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use asobiba_engine::othello::training::{Design, Games, Learner, Lesson};
use asobiba_rules::{Dice, SeededDice};
use indicatif::ProgressBar;

use super::games::{GAMES_PER_FILE, first_seed, play};
use super::{design, folder, weights_out};
use crate::destination::Destination;

/// A number of rounds, how their games are played, and the pace of learning at their start and after their end.
const SCHEDULE: &[(u32, Lesson, [f32; 2])] = &[
    (12, lesson(1, 60, 8), [1.0, 1.0]),
    (258, lesson(2, 30, 12), [1.0, 1.0]),
    (150, lesson(2, 60, 12), [1.0, 0.2]),
    (40, lesson(3, 30, 13), [0.2, 0.0]),
];
/// While one part of a round is learnt, which takes a single core, the next is played.
const PARTS: u64 = 8;
/// A round learns again from those that lie at these hundredths of the way to it.
const REVISITED: [u32; 3] = [70, 80, 90];

const fn lesson(depth: u32, deep_from: u32, exact_from: u32) -> Lesson {
    Lesson {
        depth,
        deep_from,
        exact_from,
    }
}

#[derive(clap::Args)]
pub struct Options {
    /// Where to write the weights
    #[arg(long, default_value = "othello.weights")]
    out: PathBuf,
    /// Written after each round, and resumed from if it exists
    #[arg(long, default_value = "othello.checkpoint")]
    checkpoint: PathBuf,
    /// Where the games are kept [default: the checkpoint's name, ending in .games]
    #[arg(long, value_name = "FOLDER")]
    keep: Option<PathBuf>,
    #[command(flatten)]
    design: design::ShapeOption,
    #[arg(long, default_value_t = 1)]
    seed: u32,
    /// Stop after this round; 0 trains nothing, and never replaces --out [default: the whole schedule]
    #[arg(long)]
    rounds: Option<u32>,
    /// Games in each round
    #[arg(long, default_value_t = GAMES_PER_FILE, value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    games: u32,
}

fn schedule() -> impl Iterator<Item = (Lesson, f32)> {
    SCHEDULE.iter().flat_map(|&(rounds, lesson, [from, to])| {
        (0..rounds).map(move |round| (lesson, from + (to - from) * round as f32 / rounds as f32))
    })
}

pub fn run(options: &Options) -> Result<()> {
    let rounds = Vec::from_iter(schedule().take(options.rounds.unwrap_or(u32::MAX) as usize));
    let out = weights_out::check(&options.out)?;
    ensure!(
        !rounds.is_empty() || !options.out.exists(),
        "--rounds 0 trains nothing, so {} is left as it is",
        options.out.display()
    );
    let (done, mut learner) = resume(options, &options.design.read()?)?;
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
    for (round, &(lesson, pace)) in (1..).zip(rounds).skip(done as usize) {
        let error = train_round(learner, lesson, pace, options, round)?;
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

/// Returns the root mean square error on the new games, in discs.
fn train_round(
    learner: &mut Learner,
    lesson: Lesson,
    pace: f32,
    options: &Options,
    round: u32,
) -> Result<f64> {
    let beside_checkpoint = || options.checkpoint.with_extension("games");
    let kept = options.keep.clone().unwrap_or_else(beside_checkpoint);
    let out = folder::destination(&kept, options.seed, round).context("--keep")?;
    let (first_seed, count) = (first_seed(options.seed, round), u64::from(options.games));
    let dice = &mut SeededDice::new(first_seed);
    let earlier = REVISITED.map(|share| round * share / 100);
    let earlier = earlier.iter().filter(|&&round| round > 0);
    let earlier = Vec::from_iter(earlier.map(|&round| folder::file(&kept, options.seed, round)));
    let (weights, old) = rayon::join(|| learner.weights(), || folder::samples(&earlier, dice));
    let old = old.context("the run learns again from its earlier games")?;

    let start = |part: u64| first_seed + count.min(count * part / PARTS);
    let mut old_parts = old.chunks(old.len() / PARTS as usize + 1);
    let (mut games, mut new, mut squares, mut learnt) = (Games::default(), Vec::new(), 0.0, 0);
    for part in 0..=PARTS {
        let learn = || {
            squares += learner.learn(&new, pace);
            learner.learn(old_parts.next().unwrap_or_default(), pace);
        };
        let ((), played) = rayon::join(learn, || {
            play(&weights, lesson, start(part)..start(part + 1))
        });
        learnt += new.len();
        new.clear();
        played.add_samples(&mut new, dice);
        dice.shuffle(&mut new);
        games.append(&played);
    }
    out.replace(&games.to_file())?;
    Ok((squares / learnt as f64).sqrt())
}

/// The rounds already done, and what they taught.
fn resume(options: &Options, design: &Design) -> Result<(u32, Learner)> {
    if !options.checkpoint.exists() {
        return Ok((0, Learner::new(design, options.seed.into())));
    }
    let name = options.checkpoint.display();
    let bytes = fs::read(&options.checkpoint).with_context(|| name.to_string())?;
    let read = || {
        let (header, rest) = bytes.split_first_chunk::<12>()?;
        let header: [[u8; 4]; 3] = header.as_chunks().0.try_into().ok()?;
        Some((
            header.map(u32::from_le_bytes),
            Learner::from_checkpoint(rest)?,
        ))
    };
    let ([seed, games, done], (its_design, learner)) =
        read().with_context(|| format!("{name} is not a checkpoint of this release"))?;
    ensure!(
        (seed, games) == (options.seed, options.games),
        "{name} is from a run with --seed {seed} --games {games}"
    );
    ensure!(
        its_design == *design,
        "{name} is from a run with another --shape"
    );
    Ok((done, learner))
}
