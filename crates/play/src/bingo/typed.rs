//! Numbers, codes and calls as people type them.

use asobiba_rules::bingo::{Ball, SetCode, scanned};

use super::{CardNumber, Design, Kind, Pack, RoomCode, Set, Unicode};

/// Folds a text's width. The page passes the browser's NFKC, whose tables this crate lacks.
pub type Normalise = fn(&str) -> String;

/// A whole number from 1 to `most`, also when typed as `１２`, `#012`, `No. 12` or `2,000`.
pub fn read_number(typed: &str, most: u16, normalise: Normalise) -> Option<u16> {
    let number = read_card(typed, normalise)?.try_into().ok();
    number.filter(|&number| number <= most)
}

/// The same for any card's number. A scanned card's may be in its two halves.
pub fn read_card(typed: &str, normalise: Normalise) -> Option<CardNumber> {
    let typed = normalise(typed).to_ascii_lowercase();
    let typed = typed.trim();
    let digits = typed
        .strip_prefix("no")
        .map_or(typed, |rest| rest.trim_start_matches('.'));
    let digits = digits.trim_start_matches('#').trim();
    let number = match (
        digits.split_once(','),
        digits.split_once([' ', '-', 'ー', '−']),
    ) {
        (Some((thousands, rest)), _) if rest.len() == 3 => [thousands, rest].concat().parse(),
        (_, Some((first, second))) if [first.len(), second.len()] == [4, 4] => {
            [first, second].concat().parse()
        }
        _ => digits.parse(),
    };
    number.ok().filter(|&number| number > 0)
}

/// As it is shown and read out.
pub fn write_card(card: CardNumber) -> String {
    match scanned::holds(card) {
        true => format!("{}\u{a0}{:04}", card / 10_000, card % 10_000),
        false => card.to_string(),
    }
}

pub fn read_code(typed: &str, normalise: Normalise) -> Option<SetCode> {
    normalise(typed).trim().parse().ok()
}

/// What a guest was told, to join by.
#[derive(Clone, Debug, PartialEq)]
pub enum Entrance {
    Room(RoomCode),
    /// A set of numbers, by its [name](Set::name), and the pattern in play.
    Set(Set, Design),
    /// A code that doesn't say what its cards hold.
    Unclear(SetCode),
    /// The name of a set whose list no code can hold.
    List,
}

/// What the host reads out, where phones deal themselves cards.
pub(super) fn write_entrance(set: &Set, pattern: Design) -> String {
    match pattern {
        Design::LINE => set.name(),
        _ => format!("{}-{pattern}", set.name()).to_ascii_uppercase(),
    }
}

pub fn read_entrance(typed: &str, normalise: Normalise) -> Option<Entrance> {
    let typed = normalise(typed);
    let words = typed.split(|character: char| !character.is_alphanumeric() || character == 'ー');
    let of_numbers = match Vec::from_iter(words.filter(|word| !word.is_empty()))[..] {
        [code, "75", ref pattern @ ..] => Some((code, Kind::Numbers, pattern.join("-"))),
        [code, "90", ref pattern @ ..] => Some((code, Kind::Ninety, pattern.join("-"))),
        _ => None,
    };
    of_numbers
        .and_then(|(code, kind, pattern)| {
            let pattern = if pattern.is_empty() {
                Design::LINE
            } else {
                pattern.to_ascii_lowercase().parse().ok()?
            };
            Some(Entrance::Set(
                Set {
                    code: code.parse().ok()?,
                    kind,
                },
                pattern,
            ))
        })
        .or_else(|| typed.parse().ok().map(Entrance::Room))
        .or_else(|| read_code(&typed, normalise).map(Entrance::Unclear))
        .or_else(|| names_a_word_set(&typed, normalise).then_some(Entrance::List))
}

/// With any separators or none.
fn names_a_word_set(typed: &str, normalise: Normalise) -> bool {
    const FINGERPRINT_DIGITS: usize = 8;
    let mut plain = normalise(typed);
    plain.retain(|character| character.is_ascii_alphanumeric());
    let (code, fingerprint) = plain.split_at(plain.len().saturating_sub(FINGERPRINT_DIGITS));
    code.parse::<SetCode>().is_ok() && fingerprint.bytes().all(|digit| digit.is_ascii_hexdigit())
}

/// The balls that the text may mean. There are several when it is unclear which entry's case was meant.
pub(super) fn read_balls(typed: &str, pack: &Pack, unicode: Unicode) -> Vec<Ball> {
    let kind = &pack.set.kind;
    match kind.has_numbers() {
        false => {
            let named = closest_entries(typed.trim(), &pack.names(), unicode);
            if !named.is_empty() || !matches!(kind, Kind::Pictures(_)) {
                return named;
            }
            // It may be a name that several pictures have.
            let plain = (1..=kind.deck().balls()).map(|ball| {
                pack.prompts
                    .of(ball, 0)
                    .map_or(ball.to_string(), String::from)
            });
            closest_entries(typed.trim(), &Vec::from_iter(plain), unicode)
        }
        true => Vec::from_iter(read_numbered_ball(typed, kind, unicode.nfkc)),
    }
}

fn closest_entries(typed: &str, entries: &[String], unicode: Unicode) -> Vec<Ball> {
    let strictest_first: [&dyn Fn(&str) -> String; 4] = [
        &str::to_owned,
        &|text| unicode.fold_width(text),
        &|text| unicode.fold_width_and_case(text),
        &|text| (unicode.nfkc)(text).to_lowercase(),
    ];
    let matches = |fold: &dyn Fn(&str) -> String| {
        let typed = fold(typed);
        let alike = (1..).zip(entries).filter(|(_, entry)| fold(entry) == typed);
        let balls: Vec<Ball> = alike.map(|(ball, _)| ball).collect();
        (!balls.is_empty()).then_some(balls)
    };
    strictest_first
        .into_iter()
        .find_map(matches)
        .unwrap_or_default()
}

/// A number with or without its own letter.
fn read_numbered_ball(typed: &str, kind: &Kind, normalise: Normalise) -> Option<Ball> {
    let typed = normalise(typed).to_ascii_uppercase();
    let (letter, digits) = typed.split_at(typed.find(|c: char| c.is_ascii_digit())?);
    let ball = read_number(digits, kind.deck().balls(), normalise)?;
    let letter = letter.trim();
    let is_its_own = Some(letter.trim_end_matches([' ', '-'])) == kind.letter(ball);
    (letter.is_empty() || is_its_own).then_some(ball)
}
