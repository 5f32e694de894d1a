use asobiba_rules::bingo::{Face, SetCode};

use super::Kind;

/// All that a set's cards follow from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Set {
    pub code: SetCode,
    pub kind: Kind,
}

impl Set {
    /// Names its saves. The number of cards is no part of it, so a set can grow during a game.
    pub fn id(&self) -> String {
        match &self.kind {
            Kind::Numbers => self.code.to_string(),
            Kind::Words(words) => format!("{}.{}", self.code, words.fingerprint()),
        }
    }

    /// As paper and screen show it. A word set's code is followed by its list's fingerprint, so that
    /// two lists under one code can be told apart, and neither is taken for a code of numbers.
    pub fn name(&self) -> String {
        match &self.kind {
            Kind::Numbers => self.code.to_string(),
            Kind::Words(words) => {
                let fingerprint = words.fingerprint();
                let (high, low) = (fingerprint >> 16, fingerprint & 0xffff);
                format!("{}-{high:04X}-{low:04X}", self.code)
            }
        }
    }

    /// Cards 1 to `count`.
    pub fn faces(&self, count: u16) -> Vec<Face> {
        self.kind.deck().cards(&self.code, count)
    }
}

/// A set, and how many of its cards are in play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Room {
    pub set: Set,
    pub cards: u16,
}

impl Room {
    pub fn faces(&self) -> Vec<Face> {
        self.set.faces(self.cards)
    }
}
