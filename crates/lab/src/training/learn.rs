//! Learning new weights from games that were kept.

use std::io::{Write, stdout};
use std::path::PathBuf;

use anyhow::Result;
use asobiba_engine::othello::training::Learner;
use asobiba_rules::SeededDice;
use indicatif::ProgressBar;

use super::{design, folder, weights_out};

/// The pace is set anew so many times for each file.
const STEPS: usize = 16;

#[derive(clap::Args)]
pub struct Options {
    /// Files of games, or folders of them, as `train` and `games` leave them
    #[arg(required = true)]
    games: Vec<PathBuf>,
    /// Where to write the weights
    #[arg(long, default_value = "learnt.weights")]
    out: PathBuf,
    #[command(flatten)]
    design: design::ShapeOption,
    /// How many times it goes through the games
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..=100))]
    passes: u32,
    #[arg(long, default_value_t = 1)]
    seed: u32,
}

/// Full for the first part of a run, then falling evenly to nothing.
fn pace(share_done: f32) -> f32 {
    ((1.0 - share_done) / 0.6).min(1.0)
}

/// The files are taken in order, so that the last lessons come from a run's best games.
pub fn run(options: &Options) -> Result<()> {
    let out = weights_out::check(&options.out)?;
    let (design, files) = (options.design.read()?, folder::files(&options.games)?);
    files
        .iter()
        .try_for_each(|file| folder::read(file).map(drop))?;
    let mut learner = Learner::new(&design, options.seed.into());
    let dice = &mut SeededDice::new(options.seed.into());
    let total = files.len() * options.passes as usize;
    let (progress, mut error) = (ProgressBar::new(total as u64), 0.0);
    for (done, file) in progress.wrap_iter(files.chunks(1).cycle().take(total).enumerate()) {
        let (samples, mut squares) = (folder::samples(file, dice)?, 0.0);
        for (step, part) in samples.chunks(samples.len() / STEPS + 1).enumerate() {
            squares += learner.learn(
                part,
                pace((done * STEPS + step) as f32 / (total * STEPS) as f32),
            );
        }
        error = (squares / samples.len().max(1) as f64).sqrt();
    }
    progress.finish_and_clear();
    out.replace(&learner.weights_file())?;
    let name = options.out.display();
    Ok(writeln!(
        stdout(),
        "wrote {name}; the error on the last file was {error:.3} discs"
    )?)
}
