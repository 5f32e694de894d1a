//! Numbers, codes and calls as people type them.

use asobiba_rules::bingo::{Ball, SetCode};

use super::Kind;

/// Folds a text's width. The page passes the browser's NFKC, whose tables this crate lacks.
pub type Normalise = fn(&str) -> String;

/// A whole number from 1 to `most`, also when typed as `１２`, `#012`, `No. 12` or `2,000`.
pub fn read_number(typed: &str, most: u16, normalise: Normalise) -> Option<u16> {
    let typed = normalise(typed).to_ascii_lowercase();
    let typed = typed.trim();
    let digits = typed
        .strip_prefix("no")
        .map_or(typed, |rest| rest.trim_start_matches('.'));
    let digits = digits.trim_start_matches('#').trim();
    let number = match digits.split_once(',') {
        Some((thousands, rest)) if rest.len() == 3 => [thousands, rest].concat().parse(),
        _ => digits.parse(),
    };
    number.ok().filter(|number| (1..=most).contains(number))
}

pub fn read_code(typed: &str, normalise: Normalise) -> Option<SetCode> {
    normalise(typed).trim().parse().ok()
}

/// Width and case don't tell entries apart, except that `A` and `a` differ in a game of letters.
pub(super) fn fold_entry(entry: &str, normalise: Normalise) -> String {
    let plain = normalise(entry);
    if plain.chars().count() == 1 {
        plain
    } else {
        plain.to_lowercase()
    }
}

/// An entry of the list, or a number with or without its own letter.
pub(super) fn read_ball(typed: &str, kind: &Kind, normalise: Normalise) -> Option<Ball> {
    match kind {
        Kind::Words(words) => {
            let typed = fold_entry(typed.trim(), normalise);
            let mut balls = (1..).zip(words.entries());
            let (ball, _) = balls.find(|(_, entry)| fold_entry(entry, normalise) == typed)?;
            Some(ball)
        }
        Kind::Numbers => {
            let typed = normalise(typed).to_ascii_uppercase();
            let (letter, digits) = typed.split_at(typed.find(|c: char| c.is_ascii_digit())?);
            let ball = read_number(digits, kind.deck().balls(), normalise)?;
            let letter = letter.trim();
            let is_its_own = Some(letter.trim_end_matches([' ', '-'])) == kind.letter(ball);
            (letter.is_empty() || is_its_own).then_some(ball)
        }
    }
}
