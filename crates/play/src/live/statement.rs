//! What one player says of a series. It is a format, written by postcard: add only to the end of an enum.

use asobiba_nostr::PublicKey;
use serde::{Deserialize, Serialize};

use crate::versus::Side;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pace {
    pub minutes: u8,
    /// Seconds, after each move.
    pub increment: u8,
}

impl Pace {
    pub const USUAL: [Self; 5] = [
        Self::new(1, 1),
        Self::new(3, 2),
        Self::new(5, 3),
        Self::new(10, 5),
        Self::new(20, 10),
    ];

    const fn new(minutes: u8, increment: u8) -> Self {
        Self { minutes, increment }
    }
}

/// The host may change them until a guest has the seat.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Terms {
    pub revision: u16,
    /// In the first game.
    pub hosts_side: Side,
    pub pace: Option<Pace>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Offer {
    /// Of the asker's last move, and all since.
    TakeBack,
    Draw,
}

/// A number in an answer is the place of its question in the other's list.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum Deed {
    /// With the tenths of a second that it took.
    Move(Vec<u8>, u32),
    Offer(Offer),
    Accept(u16),
    Decline(u16),
    Resign,
    RunOut,
    /// The other has vanished on their own time.
    Claim,
    /// That claim came sooner than it could have.
    Object(u16),
    /// The key to a secret, for the other player alone.
    Reveal(String),
    Rematch,
    /// It goes with the first move that is made while both are there.
    StartClock,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Act {
    /// How many moves and take-backs there had been, as far as the player knew.
    pub step: u16,
    pub deed: Deed,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Statement {
    /// The host names whom they have seated, and a guest names themselves.
    pub guest: Option<PublicKey>,
    pub terms: Terms,
    /// It goes up with every change.
    pub serial: u32,
    pub name: String,
    /// Counted from 0.
    pub game: u16,
    /// The host's wins, the guest's, and the draws, before this game.
    pub score: [u16; 3],
    pub acts: Vec<Act>,
    /// The last game's, until the other is known to have left that.
    pub before: Vec<Act>,
}

impl Statement {
    /// It takes back nothing that the same player said in `earlier`.
    pub fn follows(&self, earlier: &Self) -> bool {
        if earlier.guest.is_some() && self.guest != earlier.guest {
            return false;
        }
        if self.terms != earlier.terms {
            return self.terms.revision > earlier.terms.revision;
        }
        match self.game.checked_sub(earlier.game) {
            None => false,
            Some(0) if self.acts == earlier.acts => self.serial > earlier.serial || self == earlier,
            Some(0) => self.acts.starts_with(&earlier.acts),
            Some(1) => self.before.is_empty() || self.before.starts_with(&earlier.acts),
            Some(_) => true,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Signed {
    pub said: Statement,
    pub signature: ([u8; 32], [u8; 32]),
}

pub(super) fn pack(value: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(value).expect("every list knows its length")
}
