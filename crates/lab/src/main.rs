//! The Othello engine on the command line.

mod accuracy;
mod bench;
mod book;
mod command_line;
mod connection;
mod destination;
mod dialect;
mod engine;
mod gtp;
mod hit_and_blow;
mod input;
mod nboard;
mod nboard_clock;
mod nboard_game;
mod player;
mod puzzles;
mod referee;
mod solve;
mod tally;
mod training;

use std::io::{self, ErrorKind, Write, stderr, stdout};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;

use training::{calibrate, games, learn, train};

#[derive(Parser)]
#[command(version, about)]
enum Command {
    /// Count the leaves of the game tree
    Perft {
        #[arg(value_parser = clap::value_parser!(u32).range(..=20))]
        depth: u32,
    },
    /// Run fixed searches, and print their time and node count
    Bench,
    /// Solve each line of an OBF file exactly, printing: index move score nodes seconds
    Solve {
        file: PathBuf,
        #[command(flatten)]
        weights: engine::WeightsFile,
        #[command(flatten)]
        threads: engine::Threads,
    },
    /// Set searches of one depth against the exact scores in an OBF file
    Accuracy(accuracy::Options),
    /// Play over the Go Text Protocol
    Gtp(gtp::Options),
    /// Play and analyse for the NBoard GUI
    Nboard(engine::Setup),
    /// Grow the opening book
    Book(book::Options),
    /// Print the built-in book's balanced starts, one a line
    Starts,
    /// Make and grade puzzles
    Puzzles(puzzles::Options),
    /// Referee games between two GTP or NBoard programs
    Match(referee::Options),
    /// Train the evaluation by self-play
    Train(train::Options),
    /// Make games of self-play to learn from
    Games(games::Options),
    /// Learn weights of any shape from games that were kept
    Learn(learn::Options),
    /// Fit the lean and the ProbCut margins of trained weights
    Calibrate(calibrate::Options),
    /// Print the table of four-digit guesses that Hit & Blow's coach opens with; it takes minutes
    HitAndBlowOpenings,
}

fn main() -> ExitCode {
    match run(Command::parse()) {
        Err(error) if !is_closed_pipe(&error) => {
            writeln!(stderr(), "Error: {error:#}").ok();
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

/// Whoever reads the output has seen enough, as `head` does. A player's pipes never give this error.
fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref().map(io::Error::kind) == Some(ErrorKind::BrokenPipe)
}

fn run(command: Command) -> Result<()> {
    match command {
        Command::Perft { depth } => {
            writeln!(
                stdout(),
                "leaves at depth {depth}: {}",
                asobiba_engine::othello::perft(depth)
            )?;
            Ok(())
        }
        Command::Bench => bench::run(),
        Command::Solve {
            file,
            weights,
            threads,
        } => solve::run(&file, &weights, &threads),
        Command::Accuracy(options) => accuracy::run(&options),
        Command::HitAndBlowOpenings => hit_and_blow::print_openings(),
        Command::Nboard(setup) => nboard::run(&setup),
        Command::Book(options) => book::grow(&options),
        Command::Puzzles(options) => puzzles::run(&options),
        Command::Starts => book::print_starts(),
        Command::Gtp(options) => gtp::run(&options),
        Command::Match(options) => referee::run(&options),
        Command::Calibrate(options) => calibrate::run(&options),
        Command::Train(options) => train::run(&options),
        Command::Games(options) => games::run(&options),
        Command::Learn(options) => learn::run(&options),
    }
}
