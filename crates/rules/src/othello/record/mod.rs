//! Games as people keep them: transcripts, PGN, GGF and boards.

mod board;
mod ggf;
mod pgn;
mod plain;
mod replay;
mod words;

use serde::{Deserialize, Serialize};

use super::Position;
use crate::Session;

/// Why a text, or one game in it, can't be read.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[non_exhaustive]
pub enum Fault {
    #[error("no game was found")]
    NoGame,
    #[error("the text is not UTF-8")]
    NotText,
    #[error("the board is {0}×{0}")]
    BoardSize(usize),
    #[error("the board has {0} cells")]
    CellCount(usize),
    #[error("the board has no side to move")]
    NoTurn,
    /// The move's number, which counts discs and not passes, and what was written for it.
    #[error("move {0} ({1}) is illegal")]
    Move(usize, String),
}

/// What a record says beside its moves. Each is one line, and empty when unknown.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Tags {
    pub black: String,
    pub white: String,
    pub event: String,
    pub date: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Record {
    pub game: Session<Position>,
    pub tags: Tags,
}

impl Record {
    pub fn to_pgn(&self) -> String {
        pgn::write(self)
    }

    pub fn to_ggf(&self) -> String {
        ggf::write(self)
    }
}

/// Takes each game as it is read, so that a big file is never held whole.
type Found<'a> = &'a mut dyn FnMut(Result<Record, Fault>);

/// Passes `found` each game in the text, or its fault; it is called at least once.
/// Full-width text must first be normalised to NFKC.
///
/// ```
/// use asobiba_rules::othello::{record, transcript};
///
/// let mut games = Vec::new();
/// record::read("Club night\n1. F5 D6\n2. C3", |game| games.push(game));
/// assert_eq!(transcript(games.remove(0)?.game.moves()), "f5d6c3");
/// # Ok::<(), record::Fault>(())
/// ```
pub fn read(text: &str, mut found: impl FnMut(Result<Record, Fault>)) {
    if text.trim_end_matches('\0').contains('\0') {
        return found(Err(Fault::NotText));
    }
    let text = text
        .replace(['\u{feff}', '\u{200b}'], "")
        .replace(['\r', '\u{85}', '\u{2028}'], "\n");
    // The earlier mark decides, as a name in one format may look like the other.
    let reader = match (ggf::start(&text), pgn::start(&text)) {
        (Some(ggf), pgn) if pgn.is_none_or(|pgn| ggf < pgn) => ggf::read,
        (_, Some(_)) => pgn::read,
        _ => plain::read,
    };
    let mut any = false;
    reader(&text, &mut |game| {
        any = true;
        found(game);
    });
    if !any {
        found(Err(Fault::NoGame));
    }
}

/// A tag's value as one short line, without its backslash escapes.
fn tag_value(written: &str) -> String {
    const LONGEST: usize = 100;
    let mut letters = written.chars().peekable();
    let unescaped = std::iter::from_fn(|| match letters.next()? {
        '\\' => letters
            .next_if(|next| "\\\"]".contains(*next))
            .or(Some('\\')),
        letter => Some(letter),
    });
    let value: String = unescaped.take(LONGEST).collect();
    match value.trim() {
        "?" | "????.??.??" => String::new(),
        value => value.split_whitespace().collect::<Vec<_>>().join(" "),
    }
}

fn escaped(value: &str, closer: char) -> String {
    value
        .replace('\\', "\\\\")
        .replace(closer, &format!("\\{closer}"))
}

/// Splits the text round the first of `closers` that no backslash escapes.
fn split_at_closer<'a>(text: &'a str, closers: &[char]) -> Option<(&'a str, &'a str)> {
    let mut escaping = false;
    for (at, letter) in text.char_indices() {
        if !escaping && closers.contains(&letter) {
            return Some((&text[..at], &text[at + letter.len_utf8()..]));
        }
        escaping = !escaping && letter == '\\';
    }
    None
}
