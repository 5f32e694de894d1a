//! What one link holds. It is a format: docs/protocols.md has the bytes.

use super::{Link, Names, Turns};
use crate::link_code::{self, take};
use crate::versus::{Portable, Side};

pub(super) const ID_BYTES: usize = 6;

const FROM_SECOND: u8 = 1;
const SENDER_RESIGNED: u8 = 2;
const RECEIVER_RESIGNED: u8 = 4;
const WITH_KEY: u8 = 8;
const HAS_YOUR_KEY: u8 = 16;
/// Flags from here up are for a later release.
const UNKNOWN: u8 = 32;

#[derive(Clone, Debug, PartialEq)]
pub struct TurnLink<G: Portable> {
    pub id: u64,
    pub from: Side,
    pub turns: Turns<G>,
    /// As the receiver sees them.
    pub names: Names,
    /// To the sender's secret, once the game is over.
    pub key: Option<Vec<u8>>,
    pub has_your_key: bool,
}

pub(super) fn id_from(bytes: [u8; ID_BYTES]) -> u64 {
    (bytes.into_iter()).fold(0, |id, byte| id << 8 | u64::from(byte))
}

pub(super) fn id_bytes(id: u64) -> [u8; ID_BYTES] {
    let [_, _, bytes @ ..] = id.to_be_bytes();
    bytes
}

impl<G: Portable> TurnLink<G> {
    pub fn read(text: &str, from: &str, to: &str) -> Option<Self> {
        let all = link_code::read(G::PAGE, text)?;
        let bytes = &mut &all[..];
        let (id, [flags]) = (id_from(take(bytes)?), take(bytes)?);
        let has = |flag| flags & flag != 0;
        let sender = Side::BOTH[usize::from(has(FROM_SECOND))];
        let resigned = match (has(SENDER_RESIGNED), has(RECEIVER_RESIGNED)) {
            (false, false) => None,
            (true, false) => Some(sender),
            (false, true) => Some(sender.other()),
            (true, true) => return None,
        };
        let key = match has(WITH_KEY) {
            true => Some(bytes.split_off(..G::KEY_BYTES)?.to_vec()),
            false => None,
        };
        let turns = Turns::<G>::read(bytes, resigned)?;
        let is_sound = flags < UNKNOWN
            // Only an invitation is sent before the sender has moved.
            && (turns.to_move() != Some(sender) || turns.moves.is_empty())
            && (key.is_none() || (G::KEY_BYTES > 0 && turns.to_move().is_none()));
        is_sound.then(|| Self {
            id,
            from: sender,
            turns,
            names: Names::new(to, from),
            key,
            has_your_key: has(HAS_YOUR_KEY),
        })
    }

    pub fn link(&self) -> Link {
        let flags = [
            (FROM_SECOND, self.from == Side::Second),
            (SENDER_RESIGNED, self.turns.resigned == Some(self.from)),
            (
                RECEIVER_RESIGNED,
                self.turns.resigned == Some(self.from.other()),
            ),
            (WITH_KEY, self.key.is_some()),
            (HAS_YOUR_KEY, self.has_your_key),
        ];
        let mut bytes = id_bytes(self.id).to_vec();
        bytes.push(flags.iter().map(|&(flag, set)| flag * u8::from(set)).sum());
        bytes.extend(self.key.iter().flatten());
        bytes.extend(self.turns.bytes());
        Link::Turn {
            code: link_code::write(G::PAGE, &bytes),
            from: self.names.friend.clone(),
            to: self.names.own.clone(),
        }
    }
}
