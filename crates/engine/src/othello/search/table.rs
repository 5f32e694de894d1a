//! What is known of positions already searched. Entries hold whole boards, so a match is never false.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use super::entry::{Entry, NO_MOVE};
use crate::othello::board::Board;
use crate::othello::kernel::Kernel;
use crate::othello::memory::large_vec;

const WAYS: usize = 4;
/// So many slots of the shared table for each of a thread's own.
const SHARED_PER_RECENT: usize = 16;

#[inline(always)]
fn place(board: Board, places: usize) -> usize {
    (((board.hash() >> 32) * places as u64) >> 32) as usize
}

/// Each search has a number, which its entries carry. Those from before `oldest` count as empty, so clearing is free.
#[derive(Clone, Copy)]
struct Epochs {
    oldest: u8,
    current: u8,
}

impl Epochs {
    const FIRST: Self = Self {
        oldest: 1,
        current: 1,
    };

    /// `None` for an entry that has been forgotten.
    #[inline(always)]
    fn age(self, data: u64) -> Option<u8> {
        let epoch = (data >> 56) as u8;
        (epoch >= self.oldest).then_some(self.current.wrapping_sub(epoch))
    }
}

/// The board is stored mixed with the data, so a slot that is read while another thread writes it matches nothing.
#[derive(Default)]
struct Slot([AtomicU64; 3]);

impl Slot {
    #[inline(always)]
    fn mixed(board: Board, data: u64) -> Board {
        Board {
            mover: board.mover ^ data,
            opponent: board.opponent ^ data.rotate_left(29).wrapping_mul(0x9e37_79b9_7f4a_7c15),
        }
    }

    #[inline(always)]
    fn read(&self) -> (Board, u64) {
        let [mover, opponent, data] = &self.0;
        let (mover, opponent, data) = (
            mover.load(Relaxed),
            opponent.load(Relaxed),
            data.load(Relaxed),
        );
        (Self::mixed(Board { mover, opponent }, data), data)
    }

    #[inline(always)]
    fn write(&self, board: Board, data: u64) {
        let Board { mover, opponent } = Self::mixed(board, data);
        self.0[0].store(mover, Relaxed);
        self.0[1].store(opponent, Relaxed);
        self.0[2].store(data, Relaxed);
    }
}

/// The table that all threads share.
pub struct Table {
    slots: Vec<Slot>,
    epochs: Epochs,
}

impl Table {
    #[inline(always)]
    fn ways(&self, board: Board) -> &[Slot] {
        &self.slots[place(board, self.slots.len() - WAYS)..][..WAYS]
    }

    #[inline(always)]
    pub(super) fn prefetch(&self, board: Board, kernel: impl Kernel) {
        let ways = self.ways(board);
        kernel.prefetch(&ways[0]);
        kernel.prefetch(&ways[WAYS - 1].0[2]);
    }

    #[inline(always)]
    pub(super) fn get(&self, board: Board) -> Option<Entry> {
        for slot in self.ways(board) {
            let (held, data) = slot.read();
            if held == board && self.epochs.age(data).is_some() {
                return Some(Entry::unpack(data));
            }
        }
        None
    }

    #[inline(always)]
    pub(super) fn put(&self, board: Board, mut entry: Entry) {
        /// An entry's worth is its depth, less its age in searches up to this.
        const OLD: u8 = 8;
        let ways = self.ways(board);
        let (mut chosen, mut least_worth) = (&ways[0], u32::MAX);
        for slot in ways {
            let (held, data) = slot.read();
            let (old, age) = (Entry::unpack(data), self.epochs.age(data));
            if held == board && age.is_some() {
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
                chosen = slot;
                break;
            }
            let freshness = |age| u32::from(OLD.saturating_sub(age));
            let worth = age.map_or(0, |age| old.depth.min(held.empties()) + freshness(age));
            if worth < least_worth {
                (chosen, least_worth) = (slot, worth);
            }
        }
        chosen.write(board, entry.pack(self.epochs.current));
    }
}

/// One thread's exact results near the end, which are too many for the shared table.
pub struct Recent {
    slots: Vec<[u64; 3]>,
    epochs: Epochs,
}

impl Recent {
    #[inline(always)]
    pub(super) fn prefetch(&self, board: Board, kernel: impl Kernel) {
        let slot = &self.slots[place(board, self.slots.len())];
        kernel.prefetch(&slot[0]);
        kernel.prefetch(&slot[2]);
    }

    #[inline(always)]
    pub(super) fn get(&self, board: Board) -> Option<Entry> {
        let [mover, opponent, data] = self.slots[place(board, self.slots.len())];
        if board == (Board { mover, opponent }) && self.epochs.age(data).is_some() {
            Some(Entry::unpack(data))
        } else {
            None
        }
    }

    #[inline(always)]
    pub(super) fn put(&mut self, board: Board, entry: Entry) {
        let index = place(board, self.slots.len());
        self.slots[index] = [board.mover, board.opponent, entry.pack(self.epochs.current)];
    }
}

pub struct Tables {
    pub(super) shared: Table,
    /// One for each thread.
    pub(super) recent: Vec<Recent>,
}

impl Tables {
    pub fn new(megabytes: usize) -> Self {
        let count = (megabytes << 20) / size_of::<Slot>() + WAYS;
        let mut tables = Self {
            shared: Table {
                slots: large_vec(count, Slot::default),
                epochs: Epochs::FIRST,
            },
            recent: Vec::new(),
        };
        tables.set_threads(1);
        tables
    }

    pub fn threads(&self) -> usize {
        self.recent.len()
    }

    pub fn set_threads(&mut self, threads: usize) {
        self.recent.resize_with(threads.max(1), || Recent {
            slots: large_vec(self.shared.slots.len().div_ceil(SHARED_PER_RECENT), || {
                [0; 3]
            }),
            epochs: self.shared.epochs,
        });
    }

    /// Starts another search, with what the earlier ones found.
    pub fn age(&mut self) {
        let mut epochs = self.shared.epochs;
        if epochs.current == u8::MAX {
            self.shared.slots.fill_with(Slot::default);
            for recent in &mut self.recent {
                recent.slots.fill([0; 3]);
            }
            epochs = Epochs::FIRST;
        }
        epochs.current += 1;
        self.set_epochs(epochs);
    }

    pub fn clear(&mut self) {
        self.age();
        let current = self.shared.epochs.current;
        self.set_epochs(Epochs {
            oldest: current,
            current,
        });
    }

    fn set_epochs(&mut self, epochs: Epochs) {
        self.shared.epochs = epochs;
        for recent in &mut self.recent {
            recent.epochs = epochs;
        }
    }
}
