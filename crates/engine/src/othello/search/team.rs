//! Several threads on one search. Each searches the whole tree through the shared table, but leaves till last
//! any move that another is in, by when its result is usually in the table. The first to finish has the answer.

use std::sync::OnceLock;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::thread;

use super::Searcher;
use super::ordering::RankedMoves;
use crate::othello::board::Board;
use crate::othello::kernel::Kernel;

pub struct Team {
    over: AtomicBool,
    /// Hashes of the positions that a thread is in. A lost or false claim costs only time.
    claims: [AtomicU64; 256],
}

impl Team {
    #[inline(always)]
    pub fn is_over(&self) -> bool {
        self.over.load(Relaxed)
    }
}

/// Ends when dropped.
pub struct Claim<'a>(Option<&'a AtomicU64>);

impl Drop for Claim<'_> {
    #[inline(always)]
    fn drop(&mut self) {
        if let Some(place) = self.0 {
            place.store(0, Relaxed);
        }
    }
}

impl<'a, K: Kernel> Searcher<'a, K> {
    /// Does the work on every thread, if it is big enough to be worth starting them.
    pub(super) fn together(
        &mut self,
        is_big: bool,
        work: impl Fn(&mut Searcher<K>) -> i32 + Sync,
    ) -> i32 {
        if !is_big || self.helpers.is_empty() {
            return work(self);
        }
        let team = &Team {
            over: AtomicBool::new(false),
            claims: [const { AtomicU64::new(0) }; _],
        };
        let (answer, nodes) = (OnceLock::new(), AtomicU64::new(0));
        let (kernel, weights, table) = (self.kernel, self.weights, self.table);
        let (selectivity, care, line_depth) = (self.selectivity, self.care, self.line_depth);
        let take_part = |recent: &mut _, must_stop: &dyn Fn() -> bool| {
            let mut member = Searcher {
                selectivity,
                care,
                line_depth,
                team: Some(team),
                ..Searcher::alone(kernel, weights, table, recent, must_stop)
            };
            let score = work(&mut member);
            if !member.stopped {
                answer.get_or_init(|| score);
            }
            team.over.store(true, Relaxed);
            nodes.fetch_add(member.nodes, Relaxed);
        };
        thread::scope(|scope| {
            for recent in &mut *self.helpers {
                scope.spawn(|| take_part(recent, &|| false));
            }
            take_part(self.recent, self.must_stop);
        });
        self.nodes += nodes.into_inner();
        self.stopped |= answer.get().is_none() || (self.must_stop)();
        answer.into_inner().unwrap_or_default()
    }

    /// Claims the move to `child` for this thread or, once, puts it back behind the other moves.
    #[inline(always)]
    pub(super) fn claim(
        &self,
        is_shared: bool,
        (square, child): (u32, Board),
        moves: &mut RankedMoves,
    ) -> Option<Claim<'a>> {
        let Some(team) = self.team.filter(|_| is_shared) else {
            return Some(Claim(None));
        };
        let (hash, claims) = (child.hash(), &team.claims);
        let place = &claims[(hash >> 32) as usize % claims.len()];
        if place.load(Relaxed) == hash && moves.put_off(square) {
            return None;
        }
        place.store(hash, Relaxed);
        Some(Claim(Some(place)))
    }
}
