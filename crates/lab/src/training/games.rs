//! Making games of self-play, on every core.

use std::io::{Write, stdout};
use std::ops::Range;
use std::path::PathBuf;

use anyhow::Result;
use asobiba_engine::othello::Weights;
use asobiba_engine::othello::training::{Games, Lesson, self_play};
use clap::value_parser;
use indicatif::ProgressBar;
use rayon::prelude::*;

use super::folder;
use crate::engine::WeightsFile;

const GAMES_PER_TASK: u64 = 50;
pub const GAMES_PER_FILE: u32 = 20_000;

#[derive(clap::Args)]
pub struct Options {
    /// Where the games go. Games that are there already are kept, so the command goes on where it stopped
    folder: PathBuf,
    /// How many games to play
    #[arg(long, default_value_t = GAMES_PER_FILE, value_parser = value_parser!(u32).range(1..=80_000_000))]
    games: u32,
    /// How many moves ahead the players look
    #[arg(long, default_value_t = 2, value_parser = value_parser!(u32).range(1..=8))]
    depth: u32,
    /// They solve exactly with so many empty squares or fewer
    #[arg(long, default_value_t = 12, value_parser = value_parser!(u32).range(..=24))]
    exact_from: u32,
    /// Another seed gives other games, in other files
    #[arg(long, default_value_t = 2)]
    seed: u32,
    #[command(flatten)]
    weights: WeightsFile,
}

pub fn run(options: &Options) -> Result<()> {
    let Options { folder, seed, .. } = options;
    let weights = options.weights.read()?;
    let lesson = Lesson {
        depth: options.depth,
        deep_from: 60,
        exact_from: options.exact_from,
    };
    let (progress, mut played) = (ProgressBar::new(options.games.into()), 0);
    for (batch, done) in (1..).zip((0..options.games).step_by(GAMES_PER_FILE as usize)) {
        let count = u64::from(GAMES_PER_FILE.min(options.games - done));
        let file = folder::file(folder, *seed, batch);
        let mut games = if file.exists() {
            folder::read(&file)?
        } else {
            Games::default()
        };
        let kept = games.count();
        if kept < count {
            let (out, first) = (
                folder::destination(folder, *seed, batch)?,
                first_seed(*seed, batch),
            );
            games.append(&play(&weights, lesson, first + kept..first + count));
            out.replace(&games.to_file())?;
            played += count - kept;
        }
        progress.inc(count);
    }
    progress.finish_and_clear();
    let name = folder.display();
    Ok(match played {
        0 => writeln!(
            stdout(),
            "{name} has that many games of --seed {seed} already: for other games, such as deeper ones, give another seed"
        ),
        _ => writeln!(stdout(), "added {played} games to {name}"),
    }?)
}

pub fn first_seed(seed: u32, batch: u32) -> u64 {
    u64::from(seed) << 32 | u64::from(batch) << 20
}

/// Every game has a seed of its own, so the number of cores changes nothing.
pub fn play(weights: &Weights, lesson: Lesson, seeds: Range<u64>) -> Games {
    let starts: Vec<u64> = seeds.clone().step_by(GAMES_PER_TASK as usize).collect();
    let task = |start: u64| {
        self_play(
            weights,
            lesson,
            start..seeds.end.min(start + GAMES_PER_TASK),
        )
    };
    let parts: Vec<Games> = starts.into_par_iter().with_max_len(1).map(task).collect();
    let mut games = Games::default();
    parts.iter().for_each(|part| games.append(part));
    games
}
