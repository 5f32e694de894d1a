//! Matches between two GTP programs.

use std::io::{Write, stdout};
use std::path::PathBuf;

use anyhow::{Context, Result};
use asobiba_rules::othello::{Colour, Position, Square};
use asobiba_rules::{Game, Session};
use indicatif::ProgressBar;

use crate::input;
use crate::player::Player;

#[derive(clap::Args)]
pub struct Options {
    /// The command line of the program whose score is reported
    first: String,
    /// The command line of its opponent
    second: String,
    /// A file with one opening a line, such as f5d6c3
    #[arg(long)]
    openings: PathBuf,
    /// How many games, two for each opening in turn [default: every opening]
    #[arg(long, value_parser = clap::value_parser!(u32).range(1..))]
    games: Option<u32>,
}

pub fn run(options: &Options) -> Result<()> {
    let openings = input::read_lines(&options.openings, read_opening)?;
    let games = options
        .games
        .map_or(2 * openings.len(), |games| games as usize);
    let mut players = [
        Player::start(&options.first)?,
        Player::start(&options.second)?,
    ];
    let (progress, mut leads) = (ProgressBar::new(games as u64), Vec::new());
    for game in 0..games {
        let first_plays = [Colour::Black, Colour::White][game % 2];
        let end = play(
            &mut players,
            first_plays,
            &openings[game / 2 % openings.len()],
        );
        leads.push(final_lead(
            &end.with_context(|| format!("game {}", game + 1))?,
            first_plays,
        ));
        progress.inc(1);
    }
    progress.finish_and_clear();

    let count = |sign| leads.iter().filter(|lead| lead.signum() == sign).count();
    let (wins, draws, losses) = (count(1), count(0), count(-1));
    let score = (wins as f64 + draws as f64 / 2.0) / games as f64;
    let [low, high] = wilson_interval(score, games as f64).map(|bound| 100.0 * bound);
    writeln!(
        stdout(),
        "{games} games: {wins} won, {draws} drawn, {losses} lost"
    )?;
    writeln!(
        stdout(),
        "score {:.1}% (95% confidence interval {low:.1}% to {high:.1}%)",
        100.0 * score
    )?;
    writeln!(
        stdout(),
        "mean lead {:+.1} discs",
        f64::from(leads.iter().sum::<i32>()) / games as f64
    )?;
    writeln!(
        stdout(),
        "time a move {:.1} ms against {:.1} ms",
        players[0].milliseconds_a_move(),
        players[1].milliseconds_a_move()
    )?;
    Ok(())
}

fn read_opening(line: &str) -> Result<Vec<Square>> {
    let characters: Vec<char> = line.chars().filter(|c| c.is_alphanumeric()).collect();
    let mut game = Session::<Position>::new(Position::START);
    for (number, name) in (1..).zip(characters.chunks(2).map(String::from_iter)) {
        let square = name
            .parse()
            .ok()
            .with_context(|| format!("move {number}, `{name}`, is not a square"))?;
        game.play(square)
            .with_context(|| format!("move {number}, {square}, is illegal"))?;
    }
    Ok(game.moves().to_vec())
}

fn play(players: &mut [Player; 2], first_plays: Colour, opening: &[Square]) -> Result<Position> {
    players.iter_mut().try_for_each(Player::new_game)?;
    let (mut position, mut opening) = (Position::START, opening.iter());
    while position.outcome().is_none() {
        let side = position.turn();
        let mover = usize::from(side != first_plays);
        let square = match opening.next() {
            Some(&square) => players[mover].tell(side, square).map(|()| square)?,
            None => players[mover].choose(side, &position.legal_moves().collect::<Vec<_>>())?,
        };
        players[1 - mover].tell(side, square)?;
        position = position.play(square)?;
        if position.turn() == side {
            players
                .iter_mut()
                .try_for_each(|player| player.tell_pass(side.other()))?;
        }
    }
    Ok(position)
}

/// 0 while the game is on.
pub fn final_lead(position: &Position, side: Colour) -> i32 {
    let black_lead = position
        .outcome()
        .map_or(0, |score| score.black as i32 - score.white as i32);
    if side == Colour::Black {
        black_lead
    } else {
        -black_lead
    }
}

/// Wilson's 95% interval, which stays honest near 0 and 1.
fn wilson_interval(score: f64, games: f64) -> [f64; 2] {
    const Z: f64 = 1.96;
    let centre = score + Z * Z / (2.0 * games);
    let reach = Z * (score * (1.0 - score) / games + Z * Z / (4.0 * games * games)).sqrt();
    [centre - reach, centre + reach].map(|bound| (bound / (1.0 + Z * Z / games)).clamp(0.0, 1.0))
}
