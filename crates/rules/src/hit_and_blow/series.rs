use std::fmt;
use std::str::FromStr;

use super::{Code, Rules, Turn};
use crate::{Dice, Game, Malformed};

/// The rules, and one or more secrets to find in turn. Its text is like `3of1-9 264 871`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Secrets {
    pub(super) rules: Rules,
    pub(super) codes: Vec<Code>,
}

impl Secrets {
    /// `None` if there is no code, or one that the rules don't allow.
    pub fn new(rules: Rules, codes: Vec<Code>) -> Option<Self> {
        let valid = !codes.is_empty() && codes.iter().all(|&code| rules.allows(code));
        valid.then_some(Self { rules, codes })
    }

    /// Deals at least one.
    pub fn deal(rules: Rules, count: usize, dice: &mut impl Dice) -> Self {
        let codes = (0..count.max(1)).map(|_| rules.deal(dice)).collect();
        Self { rules, codes }
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn codes(&self) -> &[Code] {
        &self.codes
    }
}

impl fmt::Display for Secrets {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.rules)?;
        self.codes.iter().try_for_each(|code| write!(f, " {code}"))
    }
}

impl FromStr for Secrets {
    type Err = Malformed;

    fn from_str(text: &str) -> Result<Self, Malformed> {
        let mut words = text.split_ascii_whitespace();
        let rules = words.next().ok_or(Malformed)?.parse()?;
        Self::new(rules, words.map(str::parse).collect::<Result<_, _>>()?).ok_or(Malformed)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum IllegalGuess {
    #[error("the rules don't allow that code")]
    NotInPlay,
    #[error("every secret is found")]
    GameOver,
}

/// Games in a row: one in ordinary play, 3 or 5 in a time attack.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Series {
    secrets: Secrets,
    log: Vec<Turn>,
    solved: usize,
    misses: usize,
}

impl Series {
    /// The current game's turns, oldest first. A solved game's stay until the next guess.
    pub fn log(&self) -> &[Turn] {
        &self.log
    }

    /// How many secrets are found.
    pub fn solved(&self) -> usize {
        self.solved
    }

    /// The wrong guesses in all games so far.
    pub fn misses(&self) -> usize {
        self.misses
    }

    pub fn just_solved(&self) -> bool {
        self.log.last().is_some_and(|turn| turn.solves())
    }
}

impl Game for Series {
    type Setup = Secrets;
    type Move = Code;
    type Error = IllegalGuess;
    /// The total of misses.
    type Outcome = usize;

    fn start(secrets: &Secrets) -> Self {
        Self {
            secrets: secrets.clone(),
            log: Vec::new(),
            solved: 0,
            misses: 0,
        }
    }

    fn play(&self, guess: Code) -> Result<Self, IllegalGuess> {
        let secret = self
            .secrets
            .codes
            .get(self.solved)
            .ok_or(IllegalGuess::GameOver)?;
        if !self.secrets.rules.allows(guess) {
            return Err(IllegalGuess::NotInPlay);
        }
        let turn = Turn {
            guess,
            reply: secret.reply_to(guess),
        };
        let mut next = self.clone();
        if self.just_solved() {
            next.log.clear();
        }
        next.log.push(turn);
        if turn.solves() {
            next.solved += 1;
        } else {
            next.misses += 1;
        }
        Ok(next)
    }

    fn outcome(&self) -> Option<usize> {
        (self.solved == self.secrets.codes.len()).then_some(self.misses)
    }
}
