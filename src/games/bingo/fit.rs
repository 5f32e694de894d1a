//! Sizes an entry for its square cell without measuring it, so that 2,000 cards need no layout.

use unicode_segmentation::UnicodeSegmentation;

use super::phrases::words;

/// How many ems fit across a cell, with the class in `bingo.css` that makes it so.
const STEPS: [(u32, &str); 11] = [
    (2, "fit-2"),
    (3, "fit-3"),
    (4, "fit-4"),
    (5, "fit-5"),
    (6, "fit-6"),
    (7, "fit-7"),
    (8, "fit-8"),
    (10, "fit-10"),
    (12, "fit-12"),
    (16, "fit-16"),
    (21, "fit-21"),
];
/// On a phone a long word is broken rather than set smaller than this: see `.long` in `bingo.css`.
const READABLE: u32 = 5;
/// Past this many ems, breaking a word is better than shrinking it further.
const LONGEST_WORD: u32 = 12;

/// In hundredths of an em, as wide as common fonts get.
fn width(character: char) -> u32 {
    match character {
        ' ' | 'i' | 'j' | 'l' | 'I' | '.' | ',' | '\'' => 33,
        'f' | 'r' | 't' => 42,
        'm' | 'w' | 'M' | 'W' | '@' | '%' => 100,
        'a'..='z' | '0'..='9' => 64,
        ..'\u{2000}' => 84,
        '\u{2e80}'..'\u{10000}' => 100,
        _ => 130,
    }
}

pub fn width_in_ems(text: &str) -> u32 {
    text.chars().map(width).sum::<u32>() / 100
}

/// The lines that the text takes at that width; `None` if a word would break and mustn't.
fn lines(text: &str, ems: u32, may_break: bool) -> Option<u32> {
    let (room, mut lines, mut used) = (ems * 100, 1, 0);
    for word in words(text) {
        let length: u32 = word.trim_end().chars().map(width).sum();
        if length > room && !may_break {
            return None;
        }
        if used > 0 && used + length > room {
            (lines, used) = (lines + 1, 0);
        }
        for character in word.chars() {
            if character != ' ' && used + width(character) > room {
                (lines, used) = (lines + 1, 0);
            }
            used += width(character);
        }
    }
    Some(lines)
}

/// With its lines 1.15 em apart.
fn fits(text: &str, ems: u32, may_break: bool) -> bool {
    lines(text, ems, may_break).is_some_and(|lines| lines * 115 + 20 <= ems * 100)
}

/// Only a long word keeps the text small.
pub fn is_long(text: &str) -> bool {
    fits(text, READABLE, true) && !fits(text, READABLE + 1, false)
}

/// The class for the largest type in which the text fits. One letter or emoji fills the cell.
pub fn class(text: &str) -> &'static str {
    // Among the answers to sums, 7 must be no bigger than 56.
    if text.graphemes(true).nth(1).is_none() && text.parse::<u8>().is_err() {
        return "fit-1";
    }

    let [.., smallest] = STEPS;
    STEPS
        .into_iter()
        .find(|&(ems, _)| fits(text, ems, ems >= LONGEST_WORD))
        .unwrap_or(smallest)
        .1
}
