use std::path::PathBuf;
use std::sync::{Arc, LazyLock};
use std::time::Instant;

use anyhow::Result;
use asobiba_engine::othello::{Book, Engine, Weights};
use asobiba_protocol::othello::TOP_LEVEL;

use crate::input;

/// Built in, so that the installed program works from any folder.
const SMALL: &[u8] = include_bytes!("../../engine/weights/othello.weights");
const LARGE: &[u8] = include_bytes!("../../engine/weights/othello-large.weights");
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
        self.read_or(LARGE)
    }

    fn read_or(&self, built_in: &[u8]) -> Result<Weights> {
        match &self.path {
            Some(path) => input::read_bytes(path, Weights::read),
            None => Ok(Weights::read(built_in)?),
        }
    }

    pub fn start(&self) -> Result<Engine> {
        Ok(Engine::new(self.read()?, TABLE_MEGABYTES))
    }

    /// Makes engines for thousands of brief searches, each of which clears the table.
    pub fn brief_engines(&self) -> Result<impl Fn() -> Engine + Sync> {
        let weights = Arc::new(self.read()?);
        Ok(move || Engine::new(weights.clone(), 1))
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
    /// As on the site, a level under the top has the small network.
    pub fn start(&self, level: Option<u8>) -> Result<Engine> {
        let built_in = if level.is_some_and(|level| level < TOP_LEVEL) {
            SMALL
        } else {
            LARGE
        };
        let mut engine = Engine::new(self.weights.read_or(built_in)?, TABLE_MEGABYTES);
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
