//! The referee's side of the Go Text Protocol.

use std::sync::mpsc::RecvTimeoutError;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use asobiba_rules::othello::{Colour, Square};

use crate::connection::{Connection, Reply};

pub enum Choice {
    Play(Square),
    Resign,
}

pub struct Player {
    command_line: String,
    connection: Connection,
    timeout: Duration,
    thinking: Duration,
    moves: u32,
}

impl Player {
    pub fn start(command_line: &str, timeout: Duration) -> Result<Self> {
        Ok(Self {
            command_line: command_line.into(),
            connection: Connection::open(command_line)?,
            timeout,
            thinking: Duration::ZERO,
            moves: 0,
        })
    }

    fn exchange(&mut self, command: &str) -> Result<Reply> {
        let name = &self.command_line;
        match self.connection.exchange(command, self.timeout) {
            Ok(reply) => Ok(reply),
            Err(RecvTimeoutError::Disconnected) => bail!("`{name}` stopped at `{command}`"),
            Err(RecvTimeoutError::Timeout) => bail!(
                "`{name}` didn't answer `{command}` within {} s (--timeout sets the limit)",
                self.timeout.as_secs_f64()
            ),
        }
    }

    fn ask(&mut self, command: &str) -> Result<String> {
        match self.exchange(command)? {
            Ok(answer) => Ok(answer),
            Err(refusal) => bail!("`{}` refused `{command}`: {refusal}", self.command_line),
        }
    }

    pub fn new_game(&mut self) -> Result<()> {
        self.ask("boardsize 8")?;
        self.ask("clear_board").map(drop)
    }

    pub fn tell(&mut self, side: Colour, square: Square) -> Result<()> {
        self.ask(&format!("play {} {square}", side.name()))
            .map(drop)
    }

    /// Some programs need to hear of a pass, and others have made it already and refuse.
    pub fn tell_pass(&mut self, side: Colour) -> Result<()> {
        self.exchange(&format!("play {} pass", side.name()))
            .map(drop)
    }

    pub fn choose(&mut self, side: Colour, legal: &[Square]) -> Result<Choice> {
        let start = Instant::now();
        let answer = self.ask(&format!("genmove {}", side.name()))?;
        self.thinking += start.elapsed();
        self.moves += 1;
        if answer.eq_ignore_ascii_case("resign") {
            return Ok(Choice::Resign);
        }
        let square = answer.parse().ok().filter(|square| legal.contains(square));
        square.map(Choice::Play).with_context(|| {
            format!(
                "`{}` answered `{answer}`, which is not a legal move",
                self.command_line
            )
        })
    }

    pub fn milliseconds_a_move(&self) -> f64 {
        self.thinking.as_secs_f64() * 1000.0 / f64::from(self.moves.max(1))
    }
}
