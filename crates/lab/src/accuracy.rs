//! Setting searches of one depth against exact scores.

use std::io::{Write, stdout};
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use asobiba_engine::othello::Effort;
use asobiba_rules::Game;
use asobiba_rules::othello::{Position, Square};
use indicatif::ProgressBar;

use crate::{engine, input};

#[derive(clap::Args)]
pub struct Options {
    /// An OBF file. After each position come its best moves at least, with their exact scores: `; A6:+8; H7:+6;`
    file: PathBuf,
    /// How many moves ahead to search
    #[arg(value_parser = clap::value_parser!(u32).range(1..=60))]
    depth: u32,
    #[command(flatten)]
    weights: engine::WeightsFile,
}

struct Question {
    position: Position,
    best_moves: Vec<Square>,
    score: i8,
}

fn read_answer(text: &str, position: Position) -> Result<(Square, i8)> {
    let read = || {
        let (square, score) = text.split_once(':')?;
        let score = score.trim().parse().ok();
        let score = score.filter(|score| (-64..=64).contains(score))?;
        Some((square.trim().parse().ok()?, score))
    };
    let (square, score) = read()
        .with_context(|| format!("expected a move and its score, as in A6:+8, not {text:?}"))?;
    ensure!(
        position.play(square).is_ok(),
        "{square} is not a legal move"
    );
    Ok((square, score))
}

fn read(line: &str) -> Result<Question> {
    let (position, answers) = line.split_once(';').unwrap_or((line, ""));
    let position = input::position(position)?;
    let answers = answers.split(['%', '#']).next().unwrap_or_default();
    let answers = answers.split([';', ',']).map(str::trim);
    let answers = answers.filter(|text| !text.is_empty());
    let answers: Vec<_> = answers
        .map(|text| read_answer(text, position))
        .collect::<Result<_>>()?;
    let score = answers.iter().map(|&(_, score)| score).max();
    let score = score.context("no scored moves follow the position, as in `; A6:+8;`")?;
    let best = answers.iter().filter(|answer| answer.1 == score);
    Ok(Question {
        position,
        best_moves: best.map(|answer| answer.0).collect(),
        score,
    })
}

pub fn run(options: &Options) -> Result<()> {
    let questions = input::read_whole_lines(&options.file, read)?;
    let mut engine = options.weights.start()?;
    let effort = Effort::Depth {
        depth: options.depth,
        exact_from: 0,
    };
    let (mut best, mut error, mut nodes) = (0.0, 0.0, 0);
    let progress = ProgressBar::new(questions.len() as u64);
    for question in progress.wrap_iter(questions.iter()) {
        let verdict = engine.best_move(&question.position, effort, &engine::clock);
        let found = verdict.moves.first().context("a position has no move")?;
        best += f64::from(question.best_moves.contains(&found.square));
        error += f64::from(found.discs.abs_diff(question.score));
        nodes += engine.nodes();
    }
    progress.finish_and_clear();
    let count = questions.len();
    let (share, error) = (100.0 * best / count as f64, error / count as f64);
    Ok(writeln!(
        stdout(),
        "{count} positions: a best move in {share:.1}%, mean error {error:.2} discs, {nodes} nodes"
    )?)
}
