//! A secret is promised by a hash at the start, and shown at the end.

use asobiba_rules::Dice;
use asobiba_rules::hit_and_blow::Code;
use serde::{Deserialize, Serialize};

use crate::hit_and_blow::packing::{code_bytes, read_code};
use crate::link_code::{digest, take};

pub(super) type Seal = [u8; 32];

/// What opens a seal. Without the salt, the few possible secrets could all be tried against it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Key {
    pub secret: Code,
    salt: [u8; 16],
}

impl Key {
    pub(super) fn new(secret: Code, dice: &mut impl Dice) -> Self {
        let salt = dice.bytes();
        Self { secret, salt }
    }

    /// For a seal that never leaves the device.
    pub(super) fn unsalted(secret: Code) -> Self {
        Self {
            secret,
            salt: [0; 16],
        }
    }

    pub(super) fn read(mut bytes: &[u8]) -> Option<Self> {
        let (secret, salt) = (read_code(&mut bytes)?, take(&mut bytes)?);
        Some(Self { secret, salt })
    }

    pub(super) fn bytes(&self) -> Vec<u8> {
        [&code_bytes(self.secret)[..], &self.salt].concat()
    }

    pub(super) fn seal(&self) -> Seal {
        digest(&[&self.bytes()])
    }
}
