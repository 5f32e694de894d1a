//! GGF, the game server's format: `(;GM[Othello]PB[name]BO[8 … *]B[f5//1.2]W[d6];)`.

use super::replay::Replay;
use super::words::Word;
use super::{Found, Record, board, escaped, split_at_closer, tag_value};
use crate::Game;
use crate::othello::{Colour, Position};

/// Where the first game starts.
pub fn start(text: &str) -> Option<usize> {
    let opens_game = |&at: &usize| {
        let rest = text[at + 1..]
            .trim_start()
            .strip_prefix(';')
            .unwrap_or_default()
            .trim_start();
        let after_name = rest.trim_start_matches(|letter: char| letter.is_ascii_alphabetic());
        after_name.len() < rest.len() && after_name.trim_start().starts_with('[')
    };
    text.match_indices('(').map(|(at, _)| at).find(opens_game)
}

fn take_property(game: &mut Replay, name: &str, written: &str) {
    match name {
        "PB" => game.tags.black = tag_value(written),
        "PW" => game.tags.white = tag_value(written),
        "PC" => game.tags.event = tag_value(written),
        "DT" => game.tags.date = tag_value(written),
        "TY" | "SZ" if board::start_of_size(written).is_err() => {
            game.set_start(board::start_of_size(written))
        }
        "BO" => {
            let cells = written
                .trim_start()
                .trim_start_matches(|letter: char| letter.is_ascii_digit());
            game.set_start(board::start_of_size(written).and_then(|_| board::read(cells)));
        }
        "B" | "W" => {
            // A score and a time may follow the square.
            let square = written
                .split('/')
                .next()
                .unwrap_or_default()
                .replace(char::is_whitespace, "");
            let mover = if name == "B" {
                Colour::Black
            } else {
                Colour::White
            };
            game.take(&Word::read(&square), Some(mover));
        }
        _ => {}
    }
}

pub fn read(text: &str, found: Found) {
    let mut game: Option<Replay> = None;
    let mut rest = &text[start(text).unwrap_or(0)..];
    while let Some((before, inside)) = rest.split_once('[') {
        if before.contains(['(', ')'])
            && let Some(finished) = game.take()
        {
            found(finished.finish());
        }
        if before.contains('(') && before.contains(';') {
            game = Some(Replay::new(Ok(Position::START)));
        }
        let written;
        (written, rest) = split_at_closer(inside, &[']']).unwrap_or((inside, ""));
        // A wrapped line may break even a name.
        let before = before.replace(char::is_whitespace, "").to_ascii_uppercase();
        let name = before
            .rsplit(|letter: char| !letter.is_ascii_alphabetic())
            .next();
        if let (Some(game), Some(name)) = (&mut game, name) {
            take_property(game, name, written);
        }
    }
    if let Some(game) = game {
        found(game.finish());
    }
}

pub fn write(Record { game, tags }: &Record) -> String {
    let mut text = String::from("(;GM[Othello]");
    for (name, value) in [
        ("PC", &tags.event),
        ("DT", &tags.date),
        ("PB", &tags.black),
        ("PW", &tags.white),
    ] {
        if !value.is_empty() {
            text += &format!("{name}[{}]", escaped(value, ']'));
        }
    }
    let end = game.states().last().and_then(Game::outcome);
    let result = end.map_or("?".into(), |score| {
        format!("{:+}.000", i64::from(score.black) - i64::from(score.white))
    });
    let cells = game.setup().to_string().replace('X', "*");
    let rows: Vec<_> = (0..8).map(|row| &cells[8 * row..8 * row + 8]).collect();
    text += &format!("TY[8]RE[{result}]BO[8 {}{}]", rows.join(" "), &cells[64..]);

    let letter = |colour| if colour == Colour::Black { 'B' } else { 'W' };
    let mut due = game.setup().turn();
    for (position, square) in game.states().iter().zip(game.moves()) {
        if position.turn() != due {
            text += &format!("{}[PA]", letter(due));
        }
        text += &format!(
            "{}[{}]",
            letter(position.turn()),
            square.to_string().to_uppercase()
        );
        due = position.turn().other();
    }
    text + ";)\n"
}
