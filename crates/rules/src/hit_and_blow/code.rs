use std::fmt;
use std::str::FromStr;

use crate::Malformed;
use crate::text::serde_as_text;

/// A secret or a guess: 3 or 4 different digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Code {
    digits: [u8; 4],
    length: u8,
}

/// A Hit is a right digit in the right place, a Blow a right digit in another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Reply {
    pub hits: u8,
    pub blows: u8,
}

impl Code {
    pub(super) fn new(digits: &[u8]) -> Option<Self> {
        let fits = |(place, digit): (usize, &u8)| *digit < 10 && !digits[..place].contains(digit);
        let valid = matches!(digits.len(), 3 | 4) && digits.iter().enumerate().all(fits);
        valid.then(|| Self {
            digits: std::array::from_fn(|place| digits.get(place).copied().unwrap_or(0)),
            length: digits.len() as u8,
        })
    }

    pub fn digits(&self) -> &[u8] {
        &self.digits[..usize::from(self.length)]
    }

    pub fn reply_to(self, guess: Self) -> Reply {
        let (secret, guess) = (self.digits(), guess.digits());
        let hits = secret.iter().zip(guess).filter(|(a, b)| a == b).count() as u8;
        let shared = guess.iter().filter(|digit| secret.contains(digit)).count() as u8;
        Reply {
            hits,
            blows: shared - hits,
        }
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.digits()
            .iter()
            .try_for_each(|digit| write!(f, "{digit}"))
    }
}

impl FromStr for Code {
    type Err = Malformed;

    fn from_str(text: &str) -> Result<Self, Malformed> {
        let digits: Vec<u8> = text.bytes().map(|byte| byte.wrapping_sub(b'0')).collect();
        Self::new(&digits).ok_or(Malformed)
    }
}

serde_as_text!(Code);

impl fmt::Display for Reply {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}Hit {}Blow", self.hits, self.blows)
    }
}
