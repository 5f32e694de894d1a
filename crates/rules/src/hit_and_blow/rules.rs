use std::fmt;
use std::str::FromStr;

use super::{Code, Reply, Turn};
use crate::text::serde_as_text;
use crate::{Dice, Malformed};

/// Why typed text is no guess, in the order checked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadGuess {
    #[error("empty")]
    Empty,
    #[error("not digits")]
    NotDigits,
    #[error("the wrong number of digits")]
    Length,
    #[error("holds a 0")]
    Zero,
    #[error("repeats a digit")]
    Repeat,
    /// It is taken if it is entered again.
    #[error("has been tried")]
    Tried,
}

/// Which codes are in play. Its text is the length and the digits, as in `3of1-9`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    pub four_digits: bool,
    pub zero: bool,
}

impl Rules {
    pub const BASE: Self = Self {
        four_digits: false,
        zero: false,
    };

    pub fn length(self) -> usize {
        if self.four_digits { 4 } else { 3 }
    }

    pub fn lowest_digit(self) -> u8 {
        u8::from(!self.zero)
    }

    pub fn allows(self, code: Code) -> bool {
        code.digits().len() == self.length() && (self.zero || !code.digits().contains(&0))
    }

    /// Every code in play, in rising order.
    pub fn codes(self) -> Vec<Code> {
        let digits =
            |n: u16| [n / 1000, n / 100 % 10, n / 10 % 10, n % 10].map(|digit| digit as u8);
        (0..10u16.pow(self.length() as u32))
            .filter_map(|n| Code::new(&digits(n)[4 - self.length()..]))
            .filter(|&code| self.allows(code))
            .collect()
    }

    /// The secrets that would have given every one of these replies, in rising order.
    pub fn secrets_left(self, turns: &[Turn]) -> Vec<Code> {
        let mut codes = self.codes();
        codes.retain(|&code| turns.iter().all(|turn| turn.fits(code)));
        codes
    }

    /// Every reply that a guess can get, by rising Hits and then Blows.
    pub fn replies(self) -> Vec<Reply> {
        let length = self.length() as u8;
        let mut replies = Vec::new();
        for hits in 0..=length {
            // A lone misplaced digit has no other place to be in.
            let most_blows = if hits + 1 == length { 0 } else { length - hits };
            replies.extend((0..=most_blows).map(|blows| Reply { hits, blows }));
        }
        replies
    }

    pub fn deal(self, dice: &mut impl Dice) -> Code {
        let codes = self.codes();
        codes[dice.below(codes.len())]
    }

    /// Reads a guess from NFKC-normalised text. Spaces don't matter, nor does a separator
    /// between every two digits, as in `1,2,3`.
    ///
    /// # Errors
    /// The first [`BadGuess`] that applies.
    pub fn read_guess(self, text: &str) -> Result<Code, BadGuess> {
        let mut typed: Vec<char> = text.chars().filter(|c| !c.is_whitespace()).collect();
        let is_separator = |c: &char| matches!(c, ',' | '、' | '-' | 'ー' | '・');
        if typed.len() > 3 && typed.iter().skip(1).step_by(2).all(is_separator) {
            typed = typed.into_iter().step_by(2).collect();
        }
        if typed.is_empty() {
            return Err(BadGuess::Empty);
        }
        if !typed.iter().all(char::is_ascii_digit) {
            return Err(BadGuess::NotDigits);
        }
        if typed.len() != self.length() {
            return Err(BadGuess::Length);
        }
        if !self.zero && typed.contains(&'0') {
            return Err(BadGuess::Zero);
        }
        let digits: Vec<u8> = typed.iter().map(|&c| c as u8 - b'0').collect();
        Code::new(&digits).ok_or(BadGuess::Repeat)
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}of{}-9", self.length(), self.lowest_digit())
    }
}

impl FromStr for Rules {
    type Err = Malformed;

    fn from_str(text: &str) -> Result<Self, Malformed> {
        match *text.as_bytes() {
            [
                length @ (b'3' | b'4'),
                b'o',
                b'f',
                lowest @ (b'0' | b'1'),
                b'-',
                b'9',
            ] => Ok(Self {
                four_digits: length == b'4',
                zero: lowest == b'0',
            }),
            _ => Err(Malformed),
        }
    }
}

serde_as_text!(Rules);
