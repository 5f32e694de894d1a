use std::io::{Write, stdout};
use std::path::PathBuf;

use anyhow::Result;
use asobiba_engine::othello::training::calibrate;

use crate::destination::Destination;
use crate::input;

#[derive(clap::Args)]
pub struct Options {
    /// The weights file, which is rewritten
    weights: PathBuf,
    /// How many games' positions are searched
    #[arg(long, default_value_t = 1000, value_parser = clap::value_parser!(u32).range(1..=100_000))]
    games: u32,
}

pub fn run(options: &Options) -> Result<()> {
    let name = options.weights.display();
    let destination = Destination::check(&options.weights)?;
    let threads = rayon::current_num_threads();
    let calibrated = |file: &[u8]| calibrate(file, options.games, threads);
    destination.replace(&input::read_bytes(&options.weights, calibrated)?)?;
    Ok(writeln!(stdout(), "wrote {name}")?)
}
