use std::fmt;
use std::str::FromStr;

use asobiba_rules::Malformed;
use serde::{Deserialize, Serialize};

use crate::text::narrow;

/// Crockford's base 32.
const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const LENGTH: usize = 12;
const GROUP: usize = 4;

/// All that a guest needs to enter a live room: 55 bits of the hash of the host's key, and a check character.
/// It is the room's secret, and tells the host's messages from anyone else's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct RoomCode([u8; LENGTH]);

impl RoomCode {
    /// From the low five bits of each byte.
    pub(super) fn of_hash(hash: [u8; LENGTH]) -> Self {
        let mut digits = hash.map(|byte| byte % 32);
        // With odd weights, any one wrong character is noticed.
        let weighted = (1..).step_by(2).zip(&digits[..LENGTH - 1]);
        let sum: usize = weighted
            .map(|(weight, &digit)| weight * usize::from(digit))
            .sum();
        digits[LENGTH - 1] = (sum % 32) as u8;
        Self(digits)
    }
}

impl fmt::Display for RoomCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().enumerate().try_for_each(|(place, &digit)| {
            let gap = if place > 0 && place % GROUP == 0 {
                "-"
            } else {
                ""
            };
            write!(f, "{gap}{}", char::from(ALPHABET[usize::from(digit)]))
        })
    }
}

impl FromStr for RoomCode {
    type Err = Malformed;

    /// In either case and width, with any separators or none.
    fn from_str(text: &str) -> Result<Self, Malformed> {
        let digit = |letter: u8| {
            let letter = match letter.to_ascii_uppercase() {
                b'O' => b'0',
                b'I' | b'L' => b'1',
                letter => letter,
            };
            Some(ALPHABET.iter().position(|&known| known == letter)? as u8)
        };
        let digits: Option<Vec<u8>> = narrow(text)
            .bytes()
            .filter(u8::is_ascii_alphanumeric)
            .map(digit)
            .collect();
        let digits = digits
            .and_then(|digits| digits.try_into().ok())
            .ok_or(Malformed)?;
        (Self::of_hash(digits).0 == digits)
            .then_some(Self(digits))
            .ok_or(Malformed)
    }
}

impl From<RoomCode> for String {
    fn from(code: RoomCode) -> Self {
        code.to_string()
    }
}

impl TryFrom<String> for RoomCode {
    type Error = Malformed;

    fn try_from(text: String) -> Result<Self, Malformed> {
        text.parse()
    }
}
