//! Fixed searches, whose node count shows whether a change to the engine changed what it does.

use std::io::{Write, stdout};
use std::time::Instant;

use anyhow::Result;
use asobiba_engine::othello::Effort;
use asobiba_rules::othello::Position;
use asobiba_rules::{Dice, Game, SeededDice};

use crate::engine::{WeightsFile, clock};

const EFFORT: Effort = Effort::Depth {
    depth: 11,
    exact_from: 19,
};

pub fn run() -> Result<()> {
    let (mut engine, mut dice) = (WeightsFile::default().start()?, SeededDice::new(1));
    let (start, mut nodes) = (Instant::now(), 0);
    for _ in 0..2 {
        let mut position = Position::START;
        while position.outcome().is_none() {
            if position.empties().is_multiple_of(3) {
                engine.best_move(&position, EFFORT, &clock);
                nodes += engine.nodes();
            }
            let moves: Vec<_> = position.legal_moves().collect();
            position = position.play(moves[dice.below(moves.len())])?;
        }
    }
    let seconds = start.elapsed().as_secs_f64();
    Ok(writeln!(stdout(), "{seconds:.3} seconds, nodes: {nodes}")?)
}
