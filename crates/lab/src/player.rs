//! A program in a match, as the referee deals with it.

use std::sync::mpsc::RecvTimeoutError;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use asobiba_rules::othello::{Colour, Square};

use crate::connection::{Connection, Reply};
use crate::dialect::Dialect;

pub enum Choice {
    Play(Square),
    Resign,
}

pub struct Player {
    command_line: String,
    dialect: Dialect,
    connection: Connection,
    timeout: Duration,
    thinking: Duration,
    moves: u32,
}

impl Player {
    pub fn start(command_line: &str, dialect: Dialect, timeout: Duration) -> Result<Self> {
        let mut player = Self {
            command_line: command_line.into(),
            dialect,
            connection: Connection::open(command_line, dialect)?,
            timeout,
            thinking: Duration::ZERO,
            moves: 0,
        };
        if let Some(greeting) = dialect.greeting() {
            player.ask(&greeting)?;
        }
        Ok(player)
    }

    fn exchange(&mut self, command: &str) -> Result<Reply> {
        let name = &self.command_line;
        let reply = self.connection.exchange(command, self.timeout);
        let command = command.lines().next().unwrap_or_default();
        match reply {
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
        self.dialect
            .new_game()
            .iter()
            .try_for_each(|command| self.ask(command).map(drop))
    }

    pub fn tell(&mut self, side: Colour, square: Square) -> Result<()> {
        self.ask(&self.dialect.play(side, Some(square))).map(drop)
    }

    /// Some programs need to hear of a pass, and others have made it already and refuse.
    pub fn tell_pass(&mut self, side: Colour) -> Result<()> {
        self.exchange(&self.dialect.play(side, None)).map(drop)
    }

    pub fn choose(&mut self, side: Colour, legal: &[Square]) -> Result<Choice> {
        let start = Instant::now();
        let answer = self.ask(&self.dialect.choose(side))?;
        self.thinking += start.elapsed();
        self.moves += 1;
        if answer.eq_ignore_ascii_case("resign") {
            return Ok(Choice::Resign);
        }
        let square = answer.parse().ok().filter(|square| legal.contains(square));
        let square = square.with_context(|| {
            format!(
                "`{}` answered `{answer}`, which is not a legal move",
                self.command_line
            )
        })?;
        if !self.dialect.plays_its_choice() {
            self.tell(side, square)?;
        }
        Ok(Choice::Play(square))
    }

    pub fn milliseconds_a_move(&self) -> f64 {
        self.thinking.as_secs_f64() * 1000.0 / f64::from(self.moves.max(1))
    }
}
