//! Lines such as `Black: Kuro`, which Othello Sensei writes under a transcript and people write above one.

use super::tokens::{self, Token};
use super::width::{folded, narrow};
use super::{Tags, name};

#[derive(Clone, Copy, PartialEq)]
enum Key {
    Black,
    White,
    Event,
    Date,
    /// Known, so as not to be searched for moves, but not kept.
    Other,
}

fn key(written: &str) -> Option<Key> {
    Some(match folded(written.trim()).as_str() {
        "black" | "黒" | "黑" | "黑方" => Key::Black,
        "white" | "白" | "白方" => Key::White,
        "event" | "tournament" | "大会" | "赛事" => Key::Event,
        "date" | "year" | "日付" | "対局日" | "日期" => Key::Date,
        "note" | "notes" | "comment" | "comments" | "メモ" | "備考" | "コメント" | "备注"
        | "round" | "result" | "score" | "結果" | "结果" | "black disks" | "white disks" => {
            Key::Other
        }
        _ => return None,
    })
}

fn split_key(text: &str) -> Option<(Key, &str)> {
    let (written, value) = text.split_once(|letter| narrow(letter) == ':')?;
    Some((key(written)?, value))
}

/// Splits `Kuro, White: Shiro` before its second key.
fn split_value(text: &str) -> (&str, Option<(Key, &str)>) {
    let is_gap = |letter: char| letter.is_whitespace() || ",;、".contains(narrow(letter));
    let next = || {
        let (before, after) = text.split_once(|letter| narrow(letter) == ':')?;
        let (value, written) = before.trim_end().rsplit_once(is_gap)?;
        Some((value.trim_end_matches(is_gap), Some((key(written)?, after))))
    };
    next().unwrap_or((text, None))
}

#[derive(Default)]
pub struct Fields {
    /// After `Black: f5`, a colour heads a move and not a name.
    colours_head_moves: bool,
}

impl Fields {
    /// The tags that the line gives, unless it is to be read for moves.
    pub fn read(&mut self, line: &str) -> Option<Tags> {
        let mut field = Some(split_key(line)?);
        let mut tags = Tags::default();
        while let Some((key, rest)) = field.filter(|(key, _)| *key != Key::Other) {
            let value;
            (value, field) = split_value(rest);
            let words = tokens::split(value);
            let is_colour = matches!(key, Key::Black | Key::White);
            let is_move = words.first().and_then(Token::square).is_some();
            self.colours_head_moves |= is_colour && is_move;
            if is_colour && self.colours_head_moves
                || words.iter().filter_map(Token::square).count() > 1
            {
                return None;
            }
            let tag = match key {
                // A count of discs.
                _ if is_colour && matches!(words[..], [count] if count.is_number()) => continue,
                Key::Black => &mut tags.black,
                Key::White => &mut tags.white,
                Key::Event => &mut tags.event,
                Key::Date | Key::Other => &mut tags.date,
            };
            *tag = name(value);
        }
        Some(tags)
    }
}

fn values(tags: &mut Tags) -> [&mut String; 4] {
    [
        &mut tags.black,
        &mut tags.white,
        &mut tags.event,
        &mut tags.date,
    ]
}

/// Moves into `tags` whatever of `more` it has room for.
pub fn fill(tags: &mut Tags, more: &mut Tags) {
    for (value, more) in values(tags).into_iter().zip(values(more)) {
        if value.is_empty() {
            std::mem::swap(value, more);
        }
    }
}
