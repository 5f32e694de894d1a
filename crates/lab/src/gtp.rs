//! The engine's side of the Go Text Protocol, version 2.

use std::hash::{BuildHasher, RandomState};
use std::io::{BufRead, Write, stdin, stdout};

use anyhow::Result;
use asobiba_engine::othello::{Effort, Engine};
use asobiba_protocol::othello::{Search, TOP_LEVEL, Task};
use asobiba_rules::Session;
use asobiba_rules::othello::{Colour, Position, Square};
use clap::value_parser;

use crate::engine::{Setup, clock};

const COMMANDS: [&str; 15] = [
    "protocol_version",
    "name",
    "version",
    "known_command",
    "list_commands",
    "quit",
    "boardsize",
    "clear_board",
    "komi",
    "play",
    "genmove",
    "list_games",
    "set_game",
    "time_settings",
    "time_left",
];
const SYNTAX_ERROR: &str = "syntax error";

#[derive(clap::Args)]
pub struct Options {
    /// Play as the site's opponent of this level [default: 10]
    #[arg(long, group = "strength", value_parser = value_parser!(u8).range(1..=TOP_LEVEL.into()))]
    level: Option<u8>,
    /// Look this many moves ahead, and solve exactly from twice as many empty squares
    #[arg(long, group = "strength", value_parser = value_parser!(u32).range(1..=60))]
    depth: Option<u32>,
    /// Think for at most this many milliseconds a move
    #[arg(long, group = "strength", value_parser = value_parser!(u32).range(1..))]
    move_ms: Option<u32>,
    /// Fix the chance that varies a level's play
    #[arg(long)]
    seed: Option<u32>,
    #[command(flatten)]
    setup: Setup,
}

struct Server<'a> {
    options: &'a Options,
    engine: Engine,
    game: Session<Position>,
    seed: u32,
}

pub fn run(options: &Options) -> Result<()> {
    let mut server = Server {
        options,
        engine: options.setup.start(options.level)?,
        game: Session::new(Position::START),
        seed: options
            .seed
            .unwrap_or_else(|| RandomState::new().hash_one(()) as u32),
    };
    for line in stdin().lock().split(b'\n') {
        let line = String::from_utf8_lossy(&line?).to_ascii_lowercase();
        let words: Vec<&str> = line
            .split('#')
            .next()
            .unwrap_or_default()
            .split_whitespace()
            .collect();
        let (id, command) = match words.as_slice() {
            [] => continue,
            [id, command @ ..] if id.parse::<u64>().is_ok() => (*id, command),
            command => ("", command),
        };
        match server.obey(command) {
            Ok(answer) => write!(stdout(), "={id} {answer}\n\n")?,
            Err(fault) => write!(stdout(), "?{id} {fault}\n\n")?,
        }
        if command == ["quit"] {
            break;
        }
    }
    Ok(())
}

fn colour(word: &str) -> Result<Colour, &'static str> {
    match word {
        "b" | "black" => Ok(Colour::Black),
        "w" | "white" => Ok(Colour::White),
        _ => Err(SYNTAX_ERROR),
    }
}

impl Server<'_> {
    fn obey(&mut self, command: &[&str]) -> Result<String, &'static str> {
        match *command {
            ["protocol_version"] => return Ok("2".into()),
            ["name"] => return Ok("Asobiba".into()),
            ["version"] => return Ok(env!("CARGO_PKG_VERSION").into()),
            ["known_command", name] => return Ok(COMMANDS.contains(&name).to_string()),
            ["list_commands"] => return Ok(COMMANDS.join("\n")),
            // Quarry takes a program for a Go player unless it answers with just this name.
            ["list_games"] => return Ok("Othello".into()),
            ["set_game", "othello" | "reversi"] => {}
            ["set_game", _, ..] => return Err("unsupported game"),
            ["genmove", side] => return self.generate(colour(side)?),
            ["boardsize", "8"] | ["clear_board"] => {
                self.game = Session::new(Position::START);
                self.seed = self.seed.wrapping_add(1);
            }
            ["boardsize", _] => return Err("unacceptable size"),
            ["play", side, "pass"] if !self.can_move(colour(side)?) => {}
            ["play", _, "pass"] => return Err("illegal move"),
            ["play", side, square] => {
                self.play(colour(side)?, square.parse().or(Err(SYNTAX_ERROR))?)?
            }
            // The command line sets the effort, but Quarry closes a game whose clock is refused.
            ["time_settings" | "time_left", _, _, _] => {}
            ["komi", _] | ["quit"] => {}
            [name, ..] if COMMANDS.contains(&name) => return Err(SYNTAX_ERROR),
            _ => return Err("unknown command"),
        }
        Ok(String::new())
    }

    /// The rules make a forced pass at once, so it may be sent or left out.
    fn can_move(&self, side: Colour) -> bool {
        let position = self.game.state();
        Position::from_fn(side, |square| position.at(square))
            .legal_moves()
            .next()
            .is_some()
    }

    fn play(&mut self, side: Colour, square: Square) -> Result<(), &'static str> {
        let played = side == self.game.state().turn() && self.game.play(square).is_ok();
        played.then_some(()).ok_or("illegal move")
    }

    fn generate(&mut self, side: Colour) -> Result<String, &'static str> {
        let position = *self.game.state();
        if !self.can_move(side) {
            return Ok("pass".into());
        }
        if side != position.turn() {
            return Err("it is the other side's turn");
        }
        let by_depth = self.options.depth.map(|depth| Effort::Depth {
            depth,
            exact_from: 2 * depth,
        });
        let verdict = match by_depth.or(self.options.move_ms.map(Effort::Milliseconds)) {
            Some(effort) => self.engine.best_move(&position, effort, &clock),
            None => {
                let task = Task::Play {
                    level: self.options.level.unwrap_or(TOP_LEVEL),
                    seed: self.seed,
                    milliseconds: None,
                };
                self.engine.answer(Search { position, task }, &clock)
            }
        };
        let square = verdict.moves.first().ok_or("no move was found")?.square;
        self.play(side, square)?;
        Ok(square.to_string())
    }
}
