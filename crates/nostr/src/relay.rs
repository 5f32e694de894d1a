//! When to call a relay, and when to give it up.

/// A phone that has slept leaves a dead socket that looks open.
const QUIET_MS: u64 = 25_000;
const PATIENCE_MS: u64 = 4000;
const MOST_PATIENCE_MS: u64 = 16_000;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Stage {
    #[default]
    Closed,
    Opening,
    /// It has been asked for what it holds.
    Open,
    Ready,
}

pub enum Due {
    Open,
    Probe,
    GiveUp,
}

/// Times are steady milliseconds.
#[derive(Default)]
pub struct Relay {
    pub stage: Stage,
    /// In a row.
    pub failures: u32,
    /// It has turned a post down since it last took one.
    pub has_refused: bool,
    /// The subscriptions so far. The last is the one in use.
    pub subscriptions: u32,
    /// It is still sending what it had stored.
    pub is_catching_up: bool,
    /// When to call, while it is closed.
    call_at: u64,
    /// Of the last thing from it, or of a question since.
    last_word: u64,
    owes_answer: bool,
}

impl Relay {
    pub fn due(&self, now: u64) -> Option<Due> {
        let silence = now.saturating_sub(self.last_word);
        let patience = (PATIENCE_MS * (1 + u64::from(self.failures))).min(MOST_PATIENCE_MS);
        match self.stage {
            Stage::Closed => (now >= self.call_at).then_some(Due::Open),
            _ if self.owes_answer => (silence > patience).then_some(Due::GiveUp),
            _ => (silence > QUIET_MS).then_some(Due::Probe),
        }
    }

    pub fn ask(&mut self, now: u64) {
        if !self.owes_answer {
            (self.owes_answer, self.last_word) = (true, now);
        }
    }

    pub fn hear(&mut self, now: u64, is_answer: bool) {
        self.last_word = now;
        self.owes_answer &= !is_answer;
    }

    /// It is called again soon for about a minute, as after a restart, and then seldom. `chance` spreads a crowd out.
    pub fn fail(&mut self, now: u64, chance: u8) {
        let longest = match self.failures {
            0..3 => 400 << self.failures,
            3..40 => 2000,
            _ => 10_000,
        };
        *self = Self {
            failures: self.failures + 1,
            call_at: now + longest / 2 + longest * u64::from(chance) / 512,
            ..Self::default()
        };
    }

    pub fn call_soon(&mut self, now: u64, chance: u8) {
        self.call_at = self.call_at.min(now + u64::from(chance));
    }
}
