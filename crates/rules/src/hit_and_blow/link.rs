//! Secrets as letters for a link: hidden from a glance, though not from someone who sets out to decode them.
//!
//! Five letters hold a checksum. It seeds the shifts of the rest: one letter for the rules, and one for each digit.

use super::{Code, Rules, Secrets};
use crate::checksum::fnv_1a;
use crate::{Dice, Malformed, SeededDice};

/// No digits, which could be taken for the secret, and no vowels, which could spell a word.
const LETTERS: &[u8] = b"bcdfghjklmnpqrstvwxz";
const BASE: usize = LETTERS.len();
const CHECK_LETTERS: usize = 5;

fn shifts(check: &[usize]) -> impl Iterator<Item = usize> + use<> {
    let seed = check.iter().fold(0, |seed, value| seed * BASE + value);
    let mut dice = SeededDice::new(seed as u64);
    std::iter::repeat_with(move || dice.below(BASE))
}

impl Secrets {
    /// The letters that stand for these secrets in a link. They may never change.
    pub fn to_link_code(&self) -> String {
        let hash = fnv_1a(&self.to_string()) as usize;
        let check: [usize; CHECK_LETTERS] =
            std::array::from_fn(|place| hash / BASE.pow(place as u32) % BASE);
        let mut plain = vec![u8::from(self.rules.four_digits) * 2 + u8::from(self.rules.zero)];
        for code in &self.codes {
            plain.extend_from_slice(code.digits());
        }
        let shifted = plain
            .into_iter()
            .zip(shifts(&check))
            .map(|(value, shift)| (usize::from(value) + shift) % BASE);
        let values = check.into_iter().chain(shifted);
        values.map(|value| char::from(LETTERS[value])).collect()
    }

    /// Takes either letter case, and ignores punctuation that a message left at either end.
    ///
    /// # Errors
    /// The letters were cut short or changed.
    pub fn from_link_code(text: &str) -> Result<Self, Malformed> {
        let text = text
            .trim_matches(|c: char| !c.is_ascii_alphanumeric())
            .to_ascii_lowercase();
        let mut values = Vec::new();
        for byte in text.bytes() {
            values.push(LETTERS.iter().position(|&b| b == byte).ok_or(Malformed)?);
        }
        let (check, shifted) = values.split_at_checked(CHECK_LETTERS).ok_or(Malformed)?;
        let unshift = |(value, shift)| ((value + BASE - shift) % BASE) as u8;
        let plain: Vec<u8> = shifted.iter().zip(shifts(check)).map(unshift).collect();
        let (kind, digits) = plain.split_first().ok_or(Malformed)?;
        let rules = Rules {
            four_digits: kind & 2 != 0,
            zero: kind & 1 != 0,
        };
        let codes = digits.chunks(rules.length()).filter_map(Code::new);
        Self::new(rules, codes.collect())
            .filter(|secrets| secrets.to_link_code() == text)
            .ok_or(Malformed)
    }
}
