//! Sets the review's and the coach's verdicts against much deeper searches, over the moves that a review can't prove.
//!
//! `cargo run --release -p asobiba-play --example verdicts -- TRANSCRIPTS CHECKPOINT [FIRST [GAMES]]`
//!
//! It takes every 22nd line of the transcripts, from line `FIRST` (0), until it has `GAMES` (30). The deep searches are
//! kept in the checkpoint, and a later run goes on from them. They use the large network, and the reviews each network in turn.

mod reference;
mod site;

use std::error::Error;
use std::ops::RangeInclusive;
use std::{env, fs};

use asobiba_engine::othello::{Book, Engine, Weights};
use asobiba_rules::Session;
use asobiba_rules::othello::{Judgement, Position, Square};

use reference::Reference;

const SMALL: &[u8] = include_bytes!("../../../engine/weights/othello.weights");
const LARGE: &[u8] = include_bytes!("../../../engine/weights/othello-large.weights");
const STEP: usize = 22;
/// By empty squares.
const STAGES: [RangeInclusive<u32>; 3] = [39..=60, 33..=38, 25..=32];

struct Row {
    empties: u32,
    /// Before any closer look.
    first: Judgement,
    last: Judgement,
    is_warned_of: bool,
    true_loss: u8,
}

fn engine(weights: &[u8], table_megabytes: usize) -> Result<Engine, Box<dyn Error>> {
    let book = Book::read(include_bytes!("../../../engine/weights/othello.book"))?;
    let mut engine = Engine::new(Weights::read(weights)?, table_megabytes);
    engine.set_book(book);
    Ok(engine)
}

fn replay(transcript: &str) -> Result<Session<Position>, Box<dyn Error>> {
    let mut game = Session::new(Position::START);
    for name in transcript.trim().as_bytes().chunks(2) {
        game.play(str::from_utf8(name)?.parse::<Square>()?)?;
    }
    Ok(game)
}

fn print_calls(name: &str, rows: &[Row], is_called: impl Fn(&Row) -> bool) {
    let count = |called, losses: RangeInclusive<u8>| {
        let is_in = |row: &&Row| is_called(row) == called && losses.contains(&row.true_loss);
        rows.iter().filter(is_in).count()
    };
    println!(
        "{name}: {} called, of which {} lose under 4 and {} under 2; missed {} that lose 4 or more, {} of them 6 or more",
        count(true, 0..=128),
        count(true, 0..=3),
        count(true, 0..=1),
        count(false, 4..=128),
        count(false, 6..=128),
    );
}

/// Over the moves that had a closer look, by how much it overstated their loss.
fn print_errors(rows: &[Row], stage: RangeInclusive<u32>) {
    let checked = rows.iter().filter(|row| {
        stage.contains(&row.empties) && row.last.is_checked && row.true_loss < reference::PLAIN
    });
    let mut errors =
        Vec::from_iter(checked.map(|row| i16::from(row.last.loss()) - i16::from(row.true_loss)));
    errors.sort();
    let within = |share: usize| errors.get((errors.len() * share).div_ceil(100).max(1) - 1);
    if let (Some(most), Some(all)) = (within(95), within(100)) {
        let moves = errors.len();
        println!(
            "{stage:?} empty squares: of {moves} losses, 95% are at most {most} too high, and all {all}"
        );
    }
}

fn measure(
    games: &[Session<Position>],
    weights: &[u8],
    reference: &mut Reference,
) -> Result<(), Box<dyn Error>> {
    let start = || engine(weights, site::TABLE_MEGABYTES);
    let (mut rows, mut nodes) = (Vec::new(), Vec::new());
    for game in games {
        let review = site::review(game, start()?);
        let unproven = review.last.iter().take_while(|it| !it.exact).count();
        let warnings = site::warnings(&game.moves()[..unproven], start()?);
        for (index, &played) in game.moves().iter().enumerate().rev() {
            let (position, first, last) = (
                game.states()[index],
                review.first[index],
                review.last[index],
            );
            if !last.exact {
                let is_warned_of = warnings.contains(&index);
                let suspect = [first, last].into_iter().find(|it| it.loss() >= 4);
                rows.push(Row {
                    empties: position.empties(),
                    true_loss: reference.loss(position, played, suspect.map(|it| it.best))?,
                    first,
                    last,
                    is_warned_of,
                });
            }
        }
        nodes.push(review.nodes);
        eprintln!("game {} of {}", nodes.len(), games.len());
    }

    println!("{} moves of {} games", rows.len(), nodes.len());
    print_calls("first estimates of 4 or more", &rows, |row| {
        row.first.loss() >= 4
    });
    print_calls("the review's mistakes", &rows, |row| row.last.is_mistake());
    let warned = rows.iter().filter(|row| row.is_warned_of);
    let losses = Vec::from_iter(warned.map(|row| row.true_loss));
    if let Some(least) = losses.iter().min() {
        println!(
            "the coach's warnings: {}, of which the least loses {least}",
            losses.len()
        );
    }
    for stage in STAGES {
        print_errors(&rows, stage);
    }
    for (part, name) in ["proofs", "estimates", "closer looks"].iter().enumerate() {
        let sum: u64 = nodes.iter().map(|game| game[part]).sum();
        println!(
            "{name}: {:.1}M nodes a game",
            sum as f64 / 1e6 / nodes.len() as f64
        );
    }
    Ok(())
}

fn main() -> Result<(), Box<dyn Error>> {
    let [_, file, checkpoint, rest @ ..] = &env::args().collect::<Vec<_>>()[..] else {
        return Err("give a file of transcripts, and one for the checkpoint".into());
    };
    let number = |place: usize, usual| rest.get(place).map_or(Ok(usual), |it| it.parse());
    let (first, games) = (number(0, 0)?, number(1, 30)?);
    let mut reference = Reference::open(checkpoint, engine(LARGE, 96)?)?;
    let text = fs::read_to_string(file)?;
    let lines = text.lines().skip(first).step_by(STEP).take(games);
    let games = lines.map(replay).collect::<Result<Vec<_>, _>>()?;
    for (name, weights) in [("large", LARGE), ("small", SMALL)] {
        println!("The {name} network");
        measure(&games, weights, &mut reference)?;
    }
    Ok(())
}
