//! Finds the moves in a line of text, among numbers, punctuation and prose.

use crate::othello::Square;

/// Words that stand beside moves without making the line prose.
const LABELS: [&str; 8] = ["b", "w", "black", "white", "move", "moves", "x", "o"];
const PASSES: [&str; 6] = ["pass", "pa", "ps", "パス", "跳过", "弃权"];

#[derive(Clone, Debug, PartialEq)]
pub enum Word {
    Square(Square),
    Pass,
    /// Meant as a move, but no square of the board.
    Garbled(String),
}

#[derive(Default)]
pub struct Line {
    pub words: Vec<Word>,
    pub has_prose: bool,
    /// Prose with a square or two in it, such as "Table B2", may be a title.
    pub doubtful: bool,
    /// No prose comes before the first move, except a label that ends in a colon.
    pub leads: bool,
}

impl Line {
    pub fn read(text: &str) -> Self {
        let text = text.to_ascii_lowercase();
        let mut line = Self {
            leads: true,
            ..Self::default()
        };
        let mut squares = 0;
        let mut rest = text.as_str();
        while let Some(first) = rest.chars().next() {
            let length = match first {
                '-' => rest.find(|letter| letter != '-'),
                _ if first.is_ascii_alphanumeric() => {
                    rest.find(|letter: char| !letter.is_ascii_alphanumeric())
                }
                _ => Some(pass_at(rest).map_or(first.len_utf8(), str::len)),
            };
            let token;
            (token, rest) = rest.split_at(length.unwrap_or(rest.len()));
            if token == ":" && squares == 0 {
                line.words.clear();
                line.leads = true;
            } else if token == "--" {
                line.words.push(Word::Pass);
            } else if !first.is_alphanumeric()
                || LABELS.contains(&token)
                || "黒黑白手".contains(first)
            {
                continue;
            } else if let Some(words) = moves_in(token) {
                squares += words.iter().filter(|word| word.square().is_some()).count();
                line.words.extend(words);
            } else {
                line.has_prose = true;
                if squares == 0 {
                    line.words.clear();
                    line.leads = false;
                }
            }
        }
        line.doubtful = squares == 0 || line.has_prose && squares < 3;
        line
    }

    pub fn squares(&self) -> impl Iterator<Item = Square> {
        self.words.iter().filter_map(Word::square)
    }
}

impl Word {
    fn square(&self) -> Option<Square> {
        match self {
            Self::Square(square) => Some(*square),
            _ => None,
        }
    }

    /// Text that can only be meant as one move.
    pub fn read(text: &str) -> Self {
        let text = text.to_ascii_lowercase();
        match text.parse() {
            Ok(square) => Self::Square(square),
            Err(_) if text == "--" || PASSES.contains(&text.as_str()) => Self::Pass,
            Err(_) => Self::Garbled(text),
        }
    }
}

fn pass_at(text: &str) -> Option<&'static str> {
    PASSES.into_iter().find(|pass| text.starts_with(pass))
}

/// The moves in a run of letters and digits, or `None` if it is prose. A number alone holds none.
fn moves_in(token: &str) -> Option<Vec<Word>> {
    let mut words = Vec::new();
    let mut rest = token.trim_start_matches(|letter: char| letter.is_ascii_digit());
    while !rest.is_empty() {
        let digits = rest.bytes().skip(1).take_while(u8::is_ascii_digit).count();
        let length = match pass_at(rest) {
            Some(pass) => pass.len(),
            None if digits > 0 && rest.is_char_boundary(1) => 1 + digits,
            // Whatever is stuck to a move is a damaged move, which must not be skipped.
            None if words.iter().any(|word: &Word| word.square().is_some()) => rest.len(),
            None => return holds_two_moves(rest).then(|| vec![Word::Garbled(rest.into())]),
        };
        words.push(Word::read(&rest[..length]));
        rest = &rest[length..];
    }
    Some(words)
}

fn holds_two_moves(text: &str) -> bool {
    let mut fours = text.as_bytes().windows(4);
    fours.any(|four| matches!(four, [b'a'..=b'h', b'1'..=b'8', b'a'..=b'h', b'1'..=b'8']))
}

/// Drops `{comments}` and `(side lines)`, which may run over several lines of PGN.
#[derive(Default)]
pub struct Asides {
    in_comment: bool,
    depth: usize,
}

impl Asides {
    pub fn strip(&mut self, line: &str) -> String {
        let mut keep = |letter: char| {
            match letter {
                '}' => self.in_comment = false,
                _ if self.in_comment => {}
                '{' => self.in_comment = true,
                '(' => self.depth += 1,
                ')' => self.depth = self.depth.saturating_sub(1),
                _ if self.depth == 0 => return letter,
                _ => {}
            }
            ' '
        };
        line.chars().map(&mut keep).collect()
    }
}
