use std::path::PathBuf;
use std::sync::LazyLock;
use std::time::Instant;

use anyhow::{Context, Result};
use asobiba_engine::othello::{Book, Engine, Weights};

/// Built in, so that the installed program works from any folder.
const WEIGHTS: &[u8] = include_bytes!("../../engine/weights/othello.weights");
const BOOK: &[u8] = include_bytes!("../../engine/weights/othello.book");
pub const BOOK_DEPTH: u32 = 14;
const TABLE_MEGABYTES: usize = 96;

#[derive(clap::Args)]
pub struct Threads {
    /// Search on this many threads, which share one table
    #[arg(long = "threads", value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..=256))]
    pub count: u16,
}

#[derive(clap::Args, Default)]
pub struct WeightsFile {
    /// Use weights written by `train` or `learn` instead of the built-in ones
    #[arg(long = "weights", value_name = "FILE")]
    path: Option<PathBuf>,
}

impl WeightsFile {
    pub fn read(&self) -> Result<Weights> {
        let Some(path) = &self.path else {
            return Ok(Weights::read(WEIGHTS)?);
        };
        let read = || Ok::<_, anyhow::Error>(Weights::read(&std::fs::read(path)?)?);
        read().with_context(|| path.display().to_string())
    }

    pub fn start(&self) -> Result<Engine> {
        Ok(Engine::new(self.read()?, TABLE_MEGABYTES))
    }

    /// Makes engines for thousands of brief searches, each of which clears the table.
    pub fn brief_engines(&self) -> Result<impl Fn() -> Engine + Sync> {
        self.read()?;
        Ok(|| Engine::new(self.read().expect("they were read a moment ago"), 1))
    }
}

/// The options of the commands that play.
#[derive(clap::Args)]
pub struct Setup {
    #[command(flatten)]
    weights: WeightsFile,
    /// Leave out the opening book
    #[arg(long)]
    no_book: bool,
    #[command(flatten)]
    threads: Threads,
}

impl Setup {
    pub fn start(&self) -> Result<Engine> {
        let mut engine = self.weights.start()?;
        engine.set_threads(self.threads.count.into());
        if !self.no_book {
            engine.set_book(book()?);
        }
        Ok(engine)
    }
}

pub fn book() -> Result<Book> {
    Ok(Book::read(BOOK)?)
}

pub fn clock() -> f64 {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed().as_secs_f64() * 1000.0
}
