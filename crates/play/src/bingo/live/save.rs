use std::rc::Rc;

use asobiba_nostr::PublicKey;
use asobiba_rules::bingo::Mask;
use serde::{Deserialize, Serialize};

use super::Seat;
use crate::bingo::CardNumber;
use crate::saves::{Dated, Fact, Merge, Progress, Stored, Subject};

/// A guest's place in a live room, under the room's code. It is enough to play on with no connection.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct SeatSave {
    /// The guest's key, which is their claim to the card.
    pub(super) secret: [u8; 32],
    /// `None` until they have asked to join. It may then be empty.
    pub(super) name: Option<String>,
    pub(super) host: Option<PublicKey>,
    /// The host's last state and its programme, as they came.
    pub(super) heard: [Rc<str>; 2],
    /// With the number of the message that told of it.
    pub(super) seat: Option<(Seat, u64)>,
    pub(super) claims: u16,
    /// The latest last. The host may bring a round back.
    pub(super) marks: Vec<RoundMarks>,
    pub(super) marks_itself: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct RoundMarks {
    /// The set's code, when the round began, and the card.
    pub of: (String, u64, CardNumber),
    pub cells: Mask,
}

impl SeatSave {
    /// In the latest round.
    pub(crate) fn marked(&self) -> usize {
        self.marks
            .last()
            .map_or(0, |marks| marks.cells.count_ones() as usize)
    }
}

impl Stored for SeatSave {
    const KIND: &'static str = "bingo-seat";
    const IS_DEALT: bool = true;

    fn subject(_: &str) -> Subject {
        Subject::BingoCard
    }

    fn facts(&self) -> Vec<Fact> {
        vec![Fact::Marks(self.marked())]
    }

    fn progress(&self) -> Progress {
        if self.name.is_some() {
            Progress::UnderWay
        } else {
            Progress::Blank
        }
    }

    fn carries_on(&self, earlier: &Self) -> bool {
        let is_kept = |old: &RoundMarks| {
            self.marks
                .iter()
                .any(|new| new.of == old.of && old.cells & !new.cells == 0)
        };
        self.secret == earlier.secret && earlier.marks.iter().all(is_kept)
    }

    /// Of two copies of one seat, the earlier is of an earlier moment in the game.
    fn merge(ours: &Dated<Self>, theirs: &Dated<Self>) -> Merge {
        match ours.data.secret == theirs.data.secret {
            true => Merge::later(ours, theirs),
            false => Merge::of_games(ours, theirs),
        }
    }
}
