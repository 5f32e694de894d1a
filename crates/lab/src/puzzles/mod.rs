//! Making puzzles from games between the levels.

mod file;
mod grade;
mod midgame;

use std::collections::VecDeque;
use std::io::{Write, stdout};
use std::path::PathBuf;

use anyhow::{Context, Result};
use asobiba_engine::othello::Engine;
use asobiba_protocol::othello::{Search, Task};
use asobiba_rules::othello::shape::Theme;
use asobiba_rules::othello::{Colour, Position, Square};
use asobiba_rules::{Dice, Game, SeededDice};
use indicatif::ProgressBar;
use rayon::prelude::*;

use crate::engine;
use file::PuzzleFile;
use grade::{BANDS, Puzzle};

const FEWEST_EMPTIES: u32 = 4;
const MOST_EMPTIES: u32 = 16;
/// Those that play soundly enough to reach natural endgames, and quickly.
const LEVELS: [u8; 4] = [4, 5, 6, 7];
const GAMES_AT_ONCE: u64 = 200;
/// The file is written after so many, as each takes seconds.
const MIDGAMES_AT_ONCE: usize = 20;

#[derive(clap::Args)]
pub struct Options {
    /// The puzzles, which are added to if the file exists
    #[arg(long, default_value = "puzzles.txt")]
    out: PathBuf,
    /// How many puzzles the file should have in all
    #[arg(long, default_value_t = 2100, value_parser = clap::value_parser!(u32).range(1..=100_000))]
    count: u32,
    /// The same seed gives the same puzzles, on any number of cores
    #[arg(long, default_value_t = 1)]
    seed: u32,
    /// Add puzzles from the midgame, rather than endgames
    #[arg(long)]
    midgame: bool,
    /// Add only endgames on this lesson's theme, such as passing, at whatever rating they come
    #[arg(long, conflicts_with = "midgame", value_parser = endgame_theme)]
    theme: Option<Theme>,
    #[command(flatten)]
    weights: engine::WeightsFile,
}

fn endgame_theme(id: &str) -> Result<Theme> {
    let themes = [
        Theme::Passing,
        Theme::Corners,
        Theme::Edges,
        Theme::Stable,
        Theme::Parity,
        Theme::Counting,
    ];
    themes
        .into_iter()
        .find(|theme| theme.id() == id)
        .with_context(|| {
            format!(
                "endgames have the themes {}",
                themes.map(Theme::id).join(", ")
            )
        })
}

pub fn run(options: &Options) -> Result<()> {
    let (mut file, mut known) = PuzzleFile::open(&options.out)?;
    let before = file.count();
    let (target, start) = (options.count as usize, options.weights.brief_engines()?);
    let progress = ProgressBar::new(target as u64);
    while options.midgame && file.count() < target {
        progress.set_position(file.count() as u64);
        let next = file.count()..target.min(file.count() + MIDGAMES_AT_ONCE);
        let found: Vec<_> = next
            .into_par_iter()
            .map_init(&start, |engine, line| {
                midgame::puzzle_for(line, options.seed, &known, engine)
            })
            .collect();
        // Where two of them are one position, the later is sought again.
        let new = found.into_iter().take_while(|puzzle| {
            !midgame::is_known(puzzle, &known) && known.insert(puzzle.position)
        });
        new.for_each(|puzzle| file.add(&puzzle));
        file.write()?;
    }
    let mut waiting: [VecDeque<Puzzle>; BANDS] = Default::default();
    let mut next_game = u64::from(options.seed) << 32;
    while file.count() < target {
        // The bands take turns, so that the daily puzzle's number follows from its date.
        let band = if options.theme.is_some() {
            0
        } else {
            file.count() % BANDS
        };
        if let Some(puzzle) = waiting[band].pop_front() {
            file.add(&puzzle);
            continue;
        }
        progress.set_position(file.count() as u64);
        let found: Vec<_> = (next_game..next_game + GAMES_AT_ONCE)
            .into_par_iter()
            .map_init(&start, |engine, seed| {
                puzzle_of_game(engine, seed, options.theme)
            })
            .collect();
        for puzzle in found.into_iter().flatten() {
            if known.insert(puzzle.position) {
                let band = if options.theme.is_some() {
                    0
                } else {
                    puzzle.band()
                };
                waiting[band].push_back(puzzle);
            }
        }
        next_game += GAMES_AT_ONCE;
    }
    file.write()?;
    progress.finish_and_clear();
    let (name, count) = (options.out.display(), file.count());
    Ok(match count - before {
        0 => writeln!(
            stdout(),
            "{name} has {count} puzzles already: to add some, give a larger --count"
        ),
        added => writeln!(stdout(), "{name} has {count} puzzles, {added} of them new"),
    }?)
}

fn move_at_level(engine: &mut Engine, position: Position, level: u8, seed: u32) -> Option<Square> {
    let task = Task::Play {
        level,
        seed,
        milliseconds: None,
    };
    let verdict = engine.answer(Search { position, task }, &|| 0.0);
    Some(verdict.moves.first()?.square)
}

/// At most one, so that no puzzle gives another away.
fn puzzle_of_game(engine: &mut Engine, seed: u64, theme: Option<Theme>) -> Option<Puzzle> {
    let mut dice = SeededDice::new(seed);
    let level = LEVELS[dice.below(LEVELS.len())];
    let first = FEWEST_EMPTIES + dice.below((MOST_EMPTIES - FEWEST_EMPTIES + 1) as usize) as u32;
    let mut position = Position::START;
    while position.empties() >= FEWEST_EMPTIES.max(first - 2) {
        let shown = with_black_to_move(position);
        let suits = |square| theme.is_none_or(|theme| Theme::of(&shown, square).contains(&theme));
        if position.empties() <= first
            && shown.legal_moves().any(suits)
            && let Some(puzzle) = Puzzle::of(shown, engine)
            && suits(puzzle.answer.square)
        {
            return Some(puzzle);
        }
        let square = move_at_level(engine, position, level, dice.roll())?;
        position = position.play(square).ok()?;
    }
    None
}

fn with_black_to_move(position: Position) -> Position {
    Position::from_fn(Colour::Black, |square| {
        let is_movers = position.at(square)? == position.turn();
        Some(if is_movers {
            Colour::Black
        } else {
            Colour::White
        })
    })
}
