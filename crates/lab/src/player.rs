//! The referee's side of the Go Text Protocol.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};
use asobiba_rules::othello::{Colour, Square};

pub struct Player {
    command_line: String,
    process: Child,
    input: ChildStdin,
    output: BufReader<ChildStdout>,
    thinking: Duration,
    moves: u32,
}

impl Player {
    pub fn start(command_line: &str) -> Result<Self> {
        let words = shlex::split(command_line)
            .with_context(|| format!("`{command_line}` has an unclosed quote"))?;
        let (program, arguments) = words
            .split_first()
            .context("a player's command line is empty")?;
        let mut process = Command::new(program)
            .args(arguments)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .with_context(|| format!("can't start `{command_line}`"))?;
        Ok(Self {
            command_line: command_line.into(),
            input: process.stdin.take().context("no input pipe")?,
            output: BufReader::new(process.stdout.take().context("no output pipe")?),
            process,
            thinking: Duration::ZERO,
            moves: 0,
        })
    }

    /// The program's answer, or its refusal.
    fn exchange(&mut self, command: &str) -> Result<Result<String, String>> {
        let stopped = || format!("`{}` stopped at `{command}`", self.command_line);
        self.input
            .write_all(format!("{command}\n").as_bytes())
            .with_context(stopped)?;
        loop {
            let mut line = String::new();
            ensure!(self.output.read_line(&mut line)? > 0, stopped());
            match line.trim().split_at_checked(1) {
                Some(("=", answer)) => return Ok(Ok(answer.trim().into())),
                Some(("?", refusal)) => return Ok(Err(refusal.trim().into())),
                _ => {}
            }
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

    pub fn choose(&mut self, side: Colour, legal: &[Square]) -> Result<Square> {
        let start = Instant::now();
        let answer = self.ask(&format!("genmove {}", side.name()))?;
        self.thinking += start.elapsed();
        self.moves += 1;
        let square = answer.parse().ok().filter(|square| legal.contains(square));
        square.with_context(|| {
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

impl Drop for Player {
    fn drop(&mut self) {
        self.process.kill().ok();
        self.process.wait().ok();
    }
}
