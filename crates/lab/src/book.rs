//! Growing the opening book, a batch at a time.

use std::io::{Write, stdout};
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use asobiba_engine::othello::Book;
use asobiba_rules::othello::transcript;
use clap::value_parser;
use indicatif::ProgressBar;

use crate::destination::Destination;
use crate::{engine, input};

/// The file is written whenever the book has a multiple of this many positions.
const BATCH: usize = 100;

#[derive(clap::Args)]
pub struct Options {
    /// The book, which is grown further if it exists
    #[arg(long, default_value = "othello.book")]
    out: PathBuf,
    /// Stop at this many positions
    #[arg(long, default_value_t = 12_000, value_parser = value_parser!(u32).range(1..=5_000_000))]
    positions: u32,
    /// How many moves ahead each position is searched. A book is only grown at its own depth
    #[arg(long, default_value_t = engine::BOOK_DEPTH, value_parser = value_parser!(u32).range(1..=30))]
    depth: u32,
    #[command(flatten)]
    weights: engine::WeightsFile,
}

pub fn grow(options: &Options) -> Result<()> {
    let name = options.out.display();
    let out = Destination::check(&options.out).context("--out")?;
    let mut book = match options.out.exists() {
        true => input::read_bytes(&options.out, Book::read)?,
        false => Book::default(),
    };
    if let Some(depth) = book.depth() {
        ensure!(
            depth == options.depth,
            "{name} was searched to depth {depth}: go on with --depth {depth}, or name another --out"
        );
    }
    let start = |_| options.weights.start();
    let mut engines = (0..rayon::current_num_threads())
        .map(start)
        .collect::<Result<Vec<_>>>()?;
    let target = options.positions as usize;
    let progress = ProgressBar::new(target as u64);
    while book.positions() < target {
        let before = book.positions();
        progress.set_position(before as u64);
        book.grow(
            (BATCH - before % BATCH).min(target - before),
            options.depth,
            &mut engines,
        );
        out.replace(&book.to_file())?;
        if book.positions() == before {
            break;
        }
    }
    progress.finish_and_clear();
    let (positions, starts) = (book.positions(), book.balanced_starts().len());
    Ok(writeln!(
        stdout(),
        "{name} has {positions} positions, and {starts} balanced starts"
    )?)
}

pub fn print_starts() -> Result<()> {
    for line in engine::book()?.balanced_starts() {
        writeln!(stdout(), "{}", transcript(&line))?;
    }
    Ok(())
}
