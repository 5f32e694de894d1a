//! PGN: `[Name "value"]` tags, then numbered moves.

use super::replay::Replay;
use super::words::{Asides, Line};
use super::{Found, Record, board, escaped, split_at_closer, tag_value};
use crate::Game;
use crate::othello::Position;

const QUOTES: [char; 3] = ['"', '“', '”'];

/// The name and written value of the tag that the text starts with, and what follows the tag.
fn tag(text: &str) -> Option<(&str, &str, &str)> {
    let text = text.trim_start().strip_prefix('[')?.trim_start();
    let (name, rest) =
        text.split_at(text.find(|letter: char| !letter.is_ascii_alphanumeric() && letter != '_')?);
    let quoted = rest
        .trim_start()
        .strip_prefix(QUOTES)
        .filter(|_| !name.is_empty())?;
    // Writers often leave the quotes inside a value unescaped, so only a quote before `]` ends it.
    let mut rest = quoted;
    while let Some((inside, after)) = split_at_closer(rest, &QUOTES) {
        if let Some(after_tag) = after.trim_start().strip_prefix(']') {
            return Some((
                name,
                &quoted[..quoted.len() - rest.len() + inside.len()],
                after_tag,
            ));
        }
        rest = after;
    }
    Some((name, quoted.trim_end_matches([']', '"']), ""))
}

/// Where the first line of tags starts.
pub fn start(text: &str) -> Option<usize> {
    let mut at = 0;
    for line in text.split_inclusive('\n') {
        if tag(line).is_some() {
            return Some(at);
        }
        at += line.len();
    }
    None
}

fn take_tag(game: &mut Replay, name: &str, written: &str) {
    let value = tag_value(written);
    match name {
        "black" => game.tags.black = value,
        "white" => game.tags.white = value,
        "event" => game.tags.event = value,
        "date" => game.tags.date = value,
        "fen" if value.contains(['p', 'P']) => game.set_start(board::read_fen(&value)),
        "fen" | "position" => game.set_start(board::read(written)),
        "size" | "boardsize" if board::start_of_size(&value).is_err() => {
            game.set_start(board::start_of_size(&value));
        }
        _ => {}
    }
}

pub fn read(text: &str, found: Found) {
    let fresh = || Replay::new(Ok(Position::START));
    let (mut game, mut asides) = (fresh(), Asides::default());
    let (mut has_moves, mut has_event) = (false, false);
    for mut line in text[start(text).unwrap_or(0)..].lines() {
        while let Some((name, written, rest)) = tag(line) {
            let name = name.to_ascii_lowercase();
            if has_moves || has_event && name == "event" {
                found(std::mem::replace(&mut game, fresh()).finish());
                (has_moves, has_event, asides) = (false, false, Asides::default());
            }
            has_event |= name == "event";
            take_tag(&mut game, &name, written);
            line = rest;
        }
        let moves = Line::read(before_remark(&asides.strip(line)));
        if !moves.doubtful || moves.leads && !moves.words.is_empty() {
            game.take_all(&moves.words);
            has_moves = true;
        }
    }
    found(game.finish());
}

/// A semicolon starts a remark, unless only moves follow: then it is a spreadsheet's separator.
fn before_remark(line: &str) -> &str {
    match line.split_once(';') {
        Some((moves, rest)) if Line::read(rest).has_prose => moves,
        _ if line.starts_with(['%', '#']) => "",
        _ => line,
    }
}

pub fn write(Record { game, tags }: &Record) -> String {
    let end = game.states().last().and_then(Game::outcome);
    let result = end.map_or("*".into(), |score| {
        format!("{}-{}", score.black, score.white)
    });
    let mut text = String::new();
    let mut put = |name: &str, value: &str, unknown: &str| {
        let value = if value.is_empty() { unknown } else { value };
        text += &format!("[{name} \"{}\"]\n", escaped(value, '"'));
    };
    put("Event", &tags.event, "?");
    put("Date", &tags.date, "????.??.??");
    put("Black", &tags.black, "?");
    put("White", &tags.white, "?");
    put("Result", &result, "");
    if *game.setup() != Position::START {
        put("FEN", &game.setup().to_string(), "");
    }
    text += "\n";
    for (number, pair) in (1..).zip(game.moves().chunks(2)) {
        let squares: Vec<_> = pair
            .iter()
            .map(|square| square.to_string().to_uppercase())
            .collect();
        text += &format!("{number}. {}\n", squares.join(" "));
    }
    text + &result + "\n"
}
