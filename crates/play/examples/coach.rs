//! Prints how often the coach has a reason: for the mistakes of some levels, for their blunders, and for hints.
//!
//! With a file of transcripts, it does so for its first games too.

use std::collections::BTreeMap;
use std::{env, fs};

use asobiba_engine::othello::{Engine, Weights};
use asobiba_play::othello::Advice;
use asobiba_protocol::othello::{Search, Task};
use asobiba_protocol::othello_study::{Probe, Reach, Scope};
use asobiba_rules::Game;
use asobiba_rules::othello::{Position, Square};

const GAMES: u32 = 25;
const GAMES_OF_A_FILE: usize = 300;
/// The least that each loses, in discs.
const MISTAKE: i8 = 4;
const BLUNDER: i8 = 10;
/// As a review keeps them.
const LINE_LENGTH: usize = 6;

/// For mistakes, blunders and hints: how many have a reason, and how many there are.
#[derive(Default)]
struct Tally {
    counts: [(u32, u32); 3],
    reasons: BTreeMap<String, u32>,
}

impl Tally {
    fn add(&mut self, position: Position, played: Square, engine: &mut Engine) {
        let is_late = position.empties() <= 14;
        let [best, own] = [Scope::Best(1), Scope::Only(played)].map(|scope| {
            let reach = if is_late {
                Reach::Proof
            } else {
                Reach::Depth(10)
            };
            let mut survey = engine.probe(
                Probe {
                    position,
                    scope,
                    reach,
                },
                &|| false,
                &|_| {},
            );
            survey
                .line
                .truncate(if is_late { usize::MAX } else { LINE_LENGTH });
            survey
        });
        let loss = i16::from(best.moves[0].discs) - i16::from(own.moves[0].discs);
        let flaw = Advice::against(position, &own.line, &best.line)
            .unwrap()
            .reason;
        let virtue = Advice::for_best(position, &best.line).unwrap().reason;
        let cases = [
            (loss >= MISTAKE.into(), flaw),
            (loss >= BLUNDER.into(), flaw),
            (true, virtue),
        ];
        for ((explained, all), (counts, reason)) in self.counts.iter_mut().zip(cases) {
            *explained += u32::from(counts && reason.is_some());
            *all += u32::from(counts);
        }
        if loss >= BLUNDER.into() {
            let name = flaw.map_or("none".into(), |reason| format!("{reason:?}"));
            *self
                .reasons
                .entry(name.split('(').next().unwrap().into())
                .or_default() += 1;
        }
    }

    fn print(&self, name: &str) {
        let [mistakes, blunders, hints] = self
            .counts
            .map(|(explained, all)| format!("{}% of {all}", 100 * explained / all.max(1)));
        println!(
            "{name}: {mistakes} mistakes, {blunders} blunders, {hints} hints\n  blunders: {:?}",
            self.reasons
        );
    }
}

fn main() {
    let weights = Weights::read(include_bytes!("../../engine/weights/othello.weights")).unwrap();
    let mut engine = Engine::new(weights, 2);
    for level in 1..=4 {
        let mut tally = Tally::default();
        for seed in 0..GAMES {
            let mut position = Position::START;
            while position.outcome().is_none() {
                let task = Task::Play {
                    level,
                    seed,
                    milliseconds: None,
                };
                let played = engine.answer(Search { position, task }, &|| 0.0).moves[0].square;
                tally.add(position, played, &mut engine);
                position = position.play(played).unwrap();
            }
        }
        tally.print(&format!("level {level}"));
    }
    if let Some(file) = env::args().nth(1) {
        let mut tally = Tally::default();
        for game in fs::read_to_string(&file)
            .unwrap()
            .lines()
            .take(GAMES_OF_A_FILE)
        {
            let mut position = Position::START;
            let moves = game.split_whitespace().next().unwrap_or_default();
            for played in (0..moves.len())
                .step_by(2)
                .map(|at| moves[at..at + 2].parse().unwrap())
            {
                tally.add(position, played, &mut engine);
                position = position.play(played).unwrap();
            }
        }
        tally.print(&file);
    }
}
