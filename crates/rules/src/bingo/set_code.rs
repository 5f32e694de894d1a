use std::fmt;
use std::str::FromStr;

use crate::text::serde_as_text;
use crate::{Dice, Malformed};

/// Names a set of cards: 1 to 12 letters and digits, in either case.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SetCode(String);

impl SetCode {
    /// Six characters, none easily taken for another.
    pub fn random(dice: &mut impl Dice) -> Self {
        const CLEAR: &[u8] = b"34679ACDEFHJKMNPRTWXY";
        let pick = |_| char::from(CLEAR[dice.below(CLEAR.len())]);
        Self((0..6).map(pick).collect())
    }

    /// The code read in base 37 with no zero digit, so that no two codes share a seed.
    pub(super) fn seed(&self) -> u64 {
        let digits = self.0.chars().filter_map(|letter| letter.to_digit(36));
        digits.fold(0, |seed, digit| seed * 37 + u64::from(digit) + 1)
    }
}

impl fmt::Display for SetCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl FromStr for SetCode {
    type Err = Malformed;

    fn from_str(text: &str) -> Result<Self, Malformed> {
        let plain = text.bytes().all(|byte| byte.is_ascii_alphanumeric());
        (plain && (1..=12).contains(&text.len()))
            .then(|| Self(text.to_ascii_uppercase()))
            .ok_or(Malformed)
    }
}

serde_as_text!(SetCode);
