//! Matches between two programs.

use std::io::{Write, stdout};
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result};
use asobiba_rules::othello::{Colour, Position, Square};
use asobiba_rules::{Game, Session};
use indicatif::ProgressBar;

use crate::dialect::Dialect;
use crate::input;
use crate::player::{Choice, Player};
use crate::tally::{Ending, Tally};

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
    /// Stop the match when a program takes longer over one reply; 0 sets no limit
    #[arg(long, value_name = "SECONDS", default_value = "60", value_parser = read_timeout)]
    timeout: Duration,
    /// The first program speaks NBoard rather than GTP, and is set to this depth
    #[arg(long, value_name = "DEPTH", value_parser = clap::value_parser!(u8).range(1..=60))]
    first_nboard: Option<u8>,
    /// The same for the second program
    #[arg(long, value_name = "DEPTH", value_parser = clap::value_parser!(u8).range(1..=60))]
    second_nboard: Option<u8>,
}

pub fn run(options: &Options) -> Result<()> {
    let openings = input::read_lines(&options.openings, read_opening)?;
    let games = options
        .games
        .map_or(2 * openings.len(), |games| games as usize);
    let dialect = |depth: Option<u8>| depth.map_or(Dialect::Gtp, |depth| Dialect::NBoard { depth });
    let mut players = [
        Player::start(
            &options.first,
            dialect(options.first_nboard),
            options.timeout,
        )?,
        Player::start(
            &options.second,
            dialect(options.second_nboard),
            options.timeout,
        )?,
    ];
    let (progress, mut tally) = (ProgressBar::new(games as u64), Tally::default());
    let played: Result<()> = (0..games).try_for_each(|game| {
        let first_plays = [Colour::Black, Colour::White][game % 2];
        let opening = &openings[game / 2 % openings.len()];
        let ending = play(&mut players, first_plays, opening)
            .with_context(|| format!("the match ended early, in game {} of {games}", game + 1))?;
        tally.add(ending);
        progress.inc(1);
        Ok(())
    });
    progress.finish_and_clear();
    let reported = report(&tally, &players);
    played.and(reported)
}

fn report(tally: &Tally, players: &[Player; 2]) -> Result<()> {
    if tally.games() > 0 {
        let [first, second] = players.each_ref().map(Player::milliseconds_a_move);
        writeln!(
            stdout(),
            "{tally}time a move {first:.2} ms against {second:.2} ms"
        )?;
    }
    Ok(())
}

fn read_timeout(text: &str) -> Result<Duration, &'static str> {
    match text.parse().map(Duration::try_from_secs_f64) {
        Ok(Ok(Duration::ZERO)) => Ok(Duration::MAX),
        Ok(Ok(timeout)) => Ok(timeout),
        _ => Err("expected a number of seconds, such as 60 or 0.5"),
    }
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

fn play(players: &mut [Player; 2], first_plays: Colour, opening: &[Square]) -> Result<Ending> {
    players.iter_mut().try_for_each(Player::new_game)?;
    let (mut position, mut opening) = (Position::START, opening.iter());
    while position.outcome().is_none() {
        let side = position.turn();
        let mover = usize::from(side != first_plays);
        let square = match opening.next() {
            Some(&square) => players[mover].tell(side, square).map(|()| square)?,
            None => {
                match players[mover].choose(side, &position.legal_moves().collect::<Vec<_>>())? {
                    Choice::Play(square) => square,
                    Choice::Resign if side == first_plays => return Ok(Ending::FirstResigned),
                    Choice::Resign => return Ok(Ending::SecondResigned),
                }
            }
        };
        players[1 - mover].tell(side, square)?;
        position = position.play(square)?;
        if position.turn() == side {
            players
                .iter_mut()
                .try_for_each(|player| player.tell_pass(side.other()))?;
        }
    }
    Ok(Ending::PlayedOut {
        lead: final_lead(&position, first_plays),
    })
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
