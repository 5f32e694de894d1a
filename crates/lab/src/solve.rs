use std::io::{Write, stdout};
use std::path::Path;
use std::time::Instant;

use anyhow::Result;
use asobiba_engine::othello::{Effort, Engine};
use asobiba_rules::Game;
use asobiba_rules::othello::Position;

use crate::engine::{self, Threads, WeightsFile};
use crate::input;

pub fn run(file: &Path, weights: &WeightsFile, threads: &Threads) -> Result<()> {
    let positions = input::read_lines(file, input::position)?;
    let mut engine = weights.start()?;
    engine.set_threads(threads.count.into());
    for (index, position) in (1..).zip(positions) {
        let start = Instant::now();
        let (best, score) = solve(&mut engine, position);
        writeln!(
            stdout(),
            "{index} {best} {score:+} {} {:.3}",
            engine.nodes(),
            start.elapsed().as_secs_f64()
        )?;
    }
    Ok(())
}

/// The best move, `pass` or `none`, and the final lead of the side that the line names.
fn solve(engine: &mut Engine, position: Position) -> (String, i32) {
    let playable = Position::start(&position);
    match engine
        .best_move(&playable, Effort::EXACT, &engine::clock)
        .moves
        .first()
    {
        Some(best) if playable == position => (best.square.to_string(), best.discs.into()),
        Some(reply) => ("pass".into(), -i32::from(reply.discs)),
        None => (
            "none".into(),
            crate::referee::final_lead(&position, position.turn()),
        ),
    }
}
