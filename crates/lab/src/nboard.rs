//! The engine's side of the NBoard protocol, version 2.

use std::cell::Cell;
use std::io::{BufRead, Write, stdin, stdout};
use std::sync::Arc;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::{Receiver, channel};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::Result;
use asobiba_engine::othello::Engine;
use asobiba_protocol::othello_study::{Basis, Probe, Reach, Scope, Score, Survey};
use asobiba_rules::othello::{Colour, Position, transcript};

use crate::engine::{self, Setup};
use crate::nboard_game::ShownGame;
use crate::referee::final_lead;

const HEARTBEAT: Duration = Duration::from_secs(1);

struct Server {
    engine: Engine,
    game: ShownGame,
    /// Why the last game that was sent couldn't be read.
    fault: Option<String>,
    depth: u8,
    /// Those that have arrived and are not yet answered. One stops any search.
    pings: Arc<AtomicUsize>,
}

fn say(line: impl std::fmt::Display) -> Result<()> {
    Ok(writeln!(stdout(), "{line}")?)
}

/// The first word in lower case, and the rest.
fn split(line: &str) -> (String, &str) {
    let (word, rest) = line
        .trim()
        .split_once(char::is_whitespace)
        .unwrap_or((line.trim(), ""));
    (word.to_ascii_lowercase(), rest.trim())
}

/// Reads on a thread of its own, so that a ping is seen during a search.
fn listen(pings: Arc<AtomicUsize>) -> Receiver<String> {
    let (sender, lines) = channel();
    thread::spawn(move || {
        stdin().lock().split(b'\n').try_for_each(|line| {
            let line = String::from_utf8_lossy(&line.ok()?).into_owned();
            pings.fetch_add(usize::from(split(&line).0 == "ping"), Relaxed);
            sender.send(line).ok()
        })
    });
    lines
}

pub fn run(setup: &Setup) -> Result<()> {
    let mut server = Server {
        engine: setup.start(None)?,
        game: ShownGame::default(),
        fault: None,
        depth: 12,
        pings: Arc::default(),
    };
    for line in listen(Arc::clone(&server.pings)) {
        let (command, rest) = split(&line);
        if command == "quit" {
            break;
        }
        server.obey(&command, rest)?;
    }
    Ok(())
}

impl Server {
    /// The protocol asks that an unknown command be ignored.
    fn obey(&mut self, command: &str, rest: &str) -> Result<()> {
        if let ("move" | "hint" | "go" | "analyze", Some(fault)) = (command, &self.fault) {
            return say(format!("status {fault}"));
        }
        match command {
            "set" => self.set(rest),
            "move" => self
                .game
                .play(rest)
                .or_else(|fault| say(format!("status {fault}"))),
            "hint" => self.hint(rest.parse().unwrap_or(1).clamp(1, 64) as u8),
            "go" => self.go(),
            "analyze" => self.analyse(),
            "learn" => say("learned"),
            "ping" => {
                self.pings.fetch_sub(1, Relaxed);
                say(format!("pong {rest}").trim_end())
            }
            _ => Ok(()),
        }
    }

    fn set(&mut self, setting: &str) -> Result<()> {
        let (name, value) = split(setting);
        match (name.as_str(), value.parse::<u32>()) {
            ("depth", Ok(depth)) => {
                self.depth = depth.clamp(1, 60) as u8;
                say(format!("set myname Asobiba{}", self.depth))
            }
            ("game", _) => {
                self.fault = self.game.set(value).err().map(|fault| fault.to_string());
                self.fault
                    .iter()
                    .try_for_each(|fault| say(format!("status {fault}")))
            }
            _ => Ok(()),
        }
    }

    /// Passes each stage to `report`. It solves exactly from eight empty squares more than its depth.
    /// Out of time, it gives the last stage that it finished.
    fn search(
        &mut self,
        position: Position,
        count: u8,
        allowed: Option<Duration>,
        report: &dyn Fn(&Survey),
    ) -> Survey {
        let solves = position.empties() <= u32::from(self.depth) + 8;
        let probe = Probe {
            position,
            scope: Scope::Best(count),
            reach: if solves {
                Reach::Proof
            } else {
                Reach::Depth(self.depth)
            },
        };
        // Only writing shows that the GUI has gone.
        let last_word = Cell::new(Instant::now());
        let is_unheard = || {
            last_word.get().elapsed() > HEARTBEAT && {
                last_word.set(Instant::now());
                say("status Thinking").is_err()
            }
        };
        let (start, has_move) = (Instant::now(), Cell::new(false));
        let is_late = || has_move.get() && allowed.is_some_and(|allowed| start.elapsed() > allowed);
        let must_stop = || self.pings.load(Relaxed) > 0 || is_late() || is_unheard();
        self.engine.probe(probe, &must_stop, &|survey| {
            has_move.set(true);
            report(survey);
        })
    }

    /// Thinks aloud about the position that is shown.
    fn think(&mut self, count: u8, allowed: Option<Duration>) -> Result<(Survey, f64)> {
        let (start, passes) = (Instant::now(), self.game.owes_pass());
        let tell = |survey: &Survey| tell_scores(survey, passes).unwrap_or_default();
        say("status Thinking")?;
        let count = if passes { 1 } else { count };
        let survey = self.search(self.game.position(), count, allowed, &tell);
        if survey.moves.iter().all(|score| score.basis == Basis::Book) {
            tell(&survey);
        }
        let seconds = start.elapsed().as_secs_f64();
        say(format!("nodestats {} {seconds:.3}", self.engine.nodes()))?;
        Ok((survey, seconds))
    }

    fn hint(&mut self, count: u8) -> Result<()> {
        self.think(count, None)?;
        say("status")
    }

    fn go(&mut self) -> Result<()> {
        if self.game.owes_pass() {
            return say("=== PA");
        }
        let (survey, seconds) = self.think(1, self.game.allowance())?;
        match survey.moves.first() {
            Some(best) => say(format!(
                "=== {}/{}.00/{seconds:.3}",
                best.square.to_string().to_uppercase(),
                best.discs
            )),
            None => say("=== PA"),
        }
    }

    /// From the end backwards, so that each search builds on the last. NBoard plots these as Black's lead.
    fn analyse(&mut self) -> Result<()> {
        say("status Analysing")?;
        for (moves_made, (_, position)) in self.game.turns().into_iter().enumerate().rev() {
            let best = self
                .search(position, 1, None, &|_| {})
                .moves
                .first()
                .map(|best| best.discs.into());
            if self.pings.load(Relaxed) > 0 {
                break;
            }
            let lead = best.unwrap_or(final_lead(&position, position.turn()));
            let lead = if position.turn() == Colour::Black {
                lead
            } else {
                -lead
            };
            say(format!("analysis {moves_made} {lead}.00"))?;
        }
        say("status")
    }
}

fn tell_scores(survey: &Survey, after_pass: bool) -> Result<()> {
    for (
        place,
        &Score {
            square,
            discs,
            basis,
        },
    ) in survey.moves.iter().enumerate()
    {
        let moves = if place == 0 {
            &survey.line[..]
        } else {
            &[square]
        };
        let moves = transcript(moves).to_uppercase();
        let (pass, discs) = if after_pass {
            ("PA", -discs)
        } else {
            ("", discs)
        };
        say(match basis {
            Basis::Depth(depth) => format!("search {pass}{moves} {discs}.00 0 {depth}"),
            Basis::Proven => format!("search {pass}{moves} {discs}.00 0 100%"),
            Basis::Book => format!("book {pass}{moves} {discs}.00 0 {}", engine::BOOK_DEPTH),
        })?;
    }
    Ok(())
}
