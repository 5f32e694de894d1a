//! A secret chosen by one player, and sent to another in a link.

use asobiba_rules::hit_and_blow::{BadGuess, Code, Rules, Secrets};

use super::{Attempt, Guessing, Mode, Route, RuleChange};

pub(super) const SAVE_PREFIX: &str = "challenge-";

impl Guessing {
    /// Each challenge has a save of its own, so its link resumes it and disturbs no other game.
    pub fn challenge_save(secret: &Secrets) -> String {
        format!("{SAVE_PREFIX}{}", secret.to_link_code())
    }

    pub fn challenge(secret: Secrets) -> Self {
        Self::new(Mode::Challenge, Attempt::new(secret))
    }
}

/// A challenge being made. It is never stored.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Draft {
    pub rules: Rules,
    pub secret: Option<Code>,
    pub refused: Option<BadGuess>,
    /// Tells one refusal from the next.
    pub entries: u32,
}

impl Default for Draft {
    fn default() -> Self {
        Self {
            rules: Rules::BASE,
            secret: None,
            refused: None,
            entries: 0,
        }
    }
}

impl Draft {
    /// A refused entry leaves the last link as it is.
    pub fn with_entry(self, entry: Result<Code, BadGuess>) -> Self {
        Self {
            secret: entry.ok().or(self.secret),
            refused: entry.err(),
            entries: self.entries + 1,
            ..self
        }
    }

    pub fn with_rules(self, change: RuleChange) -> Self {
        Self {
            rules: change.applied_to(self.rules),
            ..Self::default()
        }
    }

    pub fn link(self) -> Option<Route> {
        Secrets::new(self.rules, vec![self.secret?]).map(Route::Challenge)
    }
}
