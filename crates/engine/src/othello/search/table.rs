//! What is known of positions already searched. Entries hold whole boards, so a match is never false.

use super::{BEYOND_ANY_SCORE, Selectivity};
use crate::othello::board::Board;

pub const NO_MOVE: u32 = 64;
/// The depth of a search to the end of the game.
pub const TO_THE_END: u32 = 64;
const WAYS: usize = 4;
const RECENT_SLOTS: usize = 1 << 16;

#[derive(Clone, Copy)]
pub struct Entry {
    pub lower: i32,
    pub upper: i32,
    pub best: u32,
    pub depth: u32,
    pub selectivity: Selectivity,
}

impl Entry {
    #[inline(always)]
    pub fn new(
        score: i32,
        (alpha, beta): (i32, i32),
        best: u32,
        depth: u32,
        selectivity: Selectivity,
    ) -> Self {
        Self {
            lower: if score > alpha {
                score
            } else {
                -BEYOND_ANY_SCORE
            },
            upper: if score < beta {
                score
            } else {
                BEYOND_ANY_SCORE
            },
            best,
            depth,
            selectivity,
        }
    }

    /// The score, if this entry is good enough to stand in for such a search.
    #[inline(always)]
    pub fn settles(
        &self,
        (alpha, beta): (i32, i32),
        depth: u32,
        selectivity: Selectivity,
    ) -> Option<i32> {
        if self.depth < depth || self.selectivity < selectivity {
            None
        } else if self.lower >= beta || self.lower == self.upper {
            Some(self.lower)
        } else {
            (self.upper <= alpha).then_some(self.upper)
        }
    }

    #[inline(always)]
    fn pack(self, epoch: u8) -> u64 {
        let ([a, b], [c, d]) = (
            (self.lower as i16).to_le_bytes(),
            (self.upper as i16).to_le_bytes(),
        );
        u64::from_le_bytes([
            a,
            b,
            c,
            d,
            self.best as u8,
            self.selectivity.0,
            self.depth as u8,
            epoch,
        ])
    }

    #[inline(always)]
    fn unpack(data: u64) -> Self {
        let [a, b, c, d, best, selectivity, depth, _] = data.to_le_bytes();
        Self {
            lower: i16::from_le_bytes([a, b]).into(),
            upper: i16::from_le_bytes([c, d]).into(),
            best: best.into(),
            depth: depth.into(),
            selectivity: Selectivity(selectivity),
        }
    }
}

/// Plain words, so that a new table is untouched zeroed memory.
type Slot = [u64; 3];

pub struct Tables {
    main: Vec<Slot>,
    /// For exact results near the end, which are too many for the main table; small enough to stay in cache.
    recent: Vec<Slot>,
    /// Slots of another epoch count as empty, which makes clearing free.
    epoch: u8,
}

#[inline(always)]
fn place(board: Board, places: usize) -> usize {
    (((board.hash() >> 32) * places as u64) >> 32) as usize
}

impl Tables {
    pub fn new(megabytes: usize) -> Self {
        let slots = (megabytes << 20) / size_of::<Slot>();
        Self {
            main: vec![[0; 3]; slots + WAYS],
            recent: vec![[0; 3]; slots.clamp(1, RECENT_SLOTS)],
            epoch: 0,
        }
    }

    pub(super) fn clear(&mut self) {
        if self.epoch == u8::MAX {
            self.main.fill([0; 3]);
            self.recent.fill([0; 3]);
            self.epoch = 0;
        }
        self.epoch += 1;
    }

    #[inline(always)]
    fn holds(&self, slot: &Slot, board: Board) -> bool {
        slot[0] == board.mover && slot[1] == board.opponent && (slot[2] >> 56) as u8 == self.epoch
    }

    #[inline(always)]
    pub(super) fn get(&self, board: Board) -> Option<Entry> {
        for slot in &self.main[place(board, self.main.len() - WAYS)..][..WAYS] {
            if self.holds(slot, board) {
                return Some(Entry::unpack(slot[2]));
            }
        }
        None
    }

    #[inline(always)]
    pub(super) fn put(&mut self, board: Board, mut entry: Entry) {
        let first = place(board, self.main.len() - WAYS);
        let (mut chosen, mut least_worth) = (first, u32::MAX);
        for index in first..first + WAYS {
            let (slot, old) = (&self.main[index], Entry::unpack(self.main[index][2]));
            if self.holds(slot, board) {
                if (old.depth, old.selectivity) > (entry.depth, entry.selectivity) {
                    return;
                }
                let comparable = (old.depth, old.selectivity) == (entry.depth, entry.selectivity);
                if comparable && old.lower <= entry.upper && entry.lower <= old.upper {
                    entry.lower = entry.lower.max(old.lower);
                    entry.upper = entry.upper.min(old.upper);
                }
                if entry.best == NO_MOVE {
                    entry.best = old.best;
                }
                chosen = index;
                break;
            }
            let current = (slot[2] >> 56) as u8 == self.epoch;
            let worth = if current {
                old.depth.min((slot[0] | slot[1]).count_zeros())
            } else {
                0
            };
            if worth < least_worth {
                (chosen, least_worth) = (index, worth);
            }
        }
        self.main[chosen] = [board.mover, board.opponent, entry.pack(self.epoch)];
    }

    #[inline(always)]
    pub(super) fn get_recent(&self, board: Board) -> Option<Entry> {
        let slot = &self.recent[place(board, self.recent.len())];
        if self.holds(slot, board) {
            Some(Entry::unpack(slot[2]))
        } else {
            None
        }
    }

    #[inline(always)]
    pub(super) fn put_recent(&mut self, board: Board, entry: Entry) {
        let index = place(board, self.recent.len());
        self.recent[index] = [board.mover, board.opponent, entry.pack(self.epoch)];
    }
}
