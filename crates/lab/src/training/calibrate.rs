use std::io::{Write, stdout};
use std::path::PathBuf;

use anyhow::{Context, Result};
use asobiba_engine::othello::training::calibrate;

use crate::destination::Destination;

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
    let file = std::fs::read(&options.weights).with_context(|| name.to_string())?;
    let destination = Destination::check(&options.weights)?;
    destination.replace(&calibrate(
        &file,
        options.games,
        rayon::current_num_threads(),
    )?)?;
    Ok(writeln!(stdout(), "wrote {name}")?)
}
