//! Games as links. The query is a format: it must open in every later release.

use asobiba_protocol::othello::TOP_LEVEL;
use asobiba_rules::othello::{Colour, Position, Square, transcript};

use super::table::{Line, Opponent};
use crate::browser::text::normalise;
use crate::route::Route;

#[derive(Clone, PartialEq)]
pub enum BadLink {
    Mangled,
    /// The move's number, and what was written for it.
    Move(usize, String),
    GameGone,
}

pub fn query(start: &Position, moves: &[Square]) -> String {
    let mut query = String::new();
    if *start != Position::START || moves.is_empty() {
        query = format!(
            "board={}&turn={}",
            &start.to_string()[..64],
            start.turn().name()
        );
    }
    if !moves.is_empty() {
        query += if query.is_empty() {
            "moves="
        } else {
            "&moves="
        };
        query += &transcript(moves);
    }
    query
}

fn param(route: &Route, name: &str) -> Option<String> {
    Some(normalise(&route.param(name)?).trim().to_ascii_lowercase())
}

fn colour(name: &str) -> Result<Colour, BadLink> {
    match name {
        "black" | "x" => Ok(Colour::Black),
        "white" | "o" => Ok(Colour::White),
        _ => Err(BadLink::Mangled),
    }
}

/// The position that the link gives, if any.
pub fn start(route: &Route) -> Result<Option<Position>, BadLink> {
    let Some(board) = param(route, "board") else {
        return Ok(None);
    };
    let turn = colour(&param(route, "turn").unwrap_or_default())?;
    let text = board + if turn == Colour::Black { "x" } else { "o" };
    text.parse().map(Some).or(Err(BadLink::Mangled))
}

/// The game that the link gives, if any.
pub fn line(route: &Route) -> Result<Option<Line>, BadLink> {
    let (start, moves) = (start(route)?, param(route, "moves"));
    if start.is_none() && moves.is_none() {
        return Ok(None);
    }
    let mut line = Line::new(start.unwrap_or(Position::START));
    let letters: Vec<char> = moves
        .unwrap_or_default()
        .chars()
        .filter(|letter| !" ,.-)".contains(*letter))
        .collect();
    for written in letters.chunks(2).map(String::from_iter) {
        let is_pass = written == "pa" || written == "ss";
        if !is_pass
            && !written
                .parse()
                .is_ok_and(|square| line.play(square).is_ok())
        {
            return Err(BadLink::Move(line.moves().len() + 1, written));
        }
    }
    Ok(Some(line))
}

/// The opponent that the link names, if any. What it leaves out stays as `chosen`.
pub fn opponent(route: &Route, chosen: Opponent) -> Result<Option<Opponent>, BadLink> {
    let computer = match param(route, "opponent").as_deref() {
        None => return Ok(None),
        Some("computer") => true,
        Some("human") => false,
        Some(_) => return Err(BadLink::Mangled),
    };
    let level = param(route, "level").map_or(chosen.level(), |level| level.parse().unwrap_or(0));
    let side = param(route, "side").map_or(Ok(chosen.side), |side| colour(&side))?;
    let known = (1..=TOP_LEVEL).contains(&level);
    known
        .then_some(Some(Opponent {
            computer,
            level,
            side,
        }))
        .ok_or(BadLink::Mangled)
}
