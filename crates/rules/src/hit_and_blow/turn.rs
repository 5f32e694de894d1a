use std::fmt;
use std::str::FromStr;

use super::{Code, Reply};
use crate::Malformed;
use crate::text::serde_as_text;

/// A guess and its reply, written as a line of the log: `123 [0Hit 1Blow]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    pub guess: Code,
    pub reply: Reply,
}

impl Turn {
    pub fn solves(self) -> bool {
        usize::from(self.reply.hits) == self.guess.digits().len()
    }

    /// Whether that secret would have given this reply.
    pub fn fits(self, secret: Code) -> bool {
        secret.reply_to(self.guess) == self.reply
    }
}

impl fmt::Display for Turn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} [{}]", self.guess, self.reply)
    }
}

impl FromStr for Turn {
    type Err = Malformed;

    fn from_str(text: &str) -> Result<Self, Malformed> {
        let (guess, reply) = text.split_once(' ').ok_or(Malformed)?;
        let &[_, hits @ b'0'..=b'4', _, _, _, _, blows @ b'0'..=b'4', ..] = reply.as_bytes() else {
            return Err(Malformed);
        };
        let turn = Self {
            guess: guess.parse()?,
            reply: Reply {
                hits: hits - b'0',
                blows: blows - b'0',
            },
        };
        (turn.to_string() == text).then_some(turn).ok_or(Malformed)
    }
}

serde_as_text!(Turn);
