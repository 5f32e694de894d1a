//! A game clock. It counts by the time of day, so that it runs on through a reload or in a hidden tab.

use serde::{Deserialize, Serialize};

use super::Side;

/// What Undo leaves a side at least, in a save that doesn't know what it had.
const LEAST_GIVEN_BACK: u32 = 10_000;

/// Each side has its time for the whole game. All times are in milliseconds.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clock {
    /// Before the turn that is running.
    left: [u32; 2],
    running: Option<Running>,
    pub paused: bool,
    /// What was left after each number of moves, for Undo.
    #[serde(default)]
    history: Vec<[u32; 2]>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Running {
    side: Side,
    since: u64,
    /// The computer's share of its time for this move. Any longer is the page's doing: it was shut, or loading.
    share: Option<u32>,
}

impl Clock {
    pub fn of_minutes(minutes: u8) -> Self {
        let left = [u32::from(minutes) * 60_000; 2];
        Self {
            left,
            running: None,
            paused: false,
            history: vec![left],
        }
    }

    /// The face of a clock that is kept elsewhere. It runs for that side from that moment.
    pub(crate) fn showing(left: [u32; 2], running: Option<(Side, u64)>) -> Self {
        Self {
            left,
            running: running.map(|(side, since)| Running {
                side,
                since,
                share: None,
            }),
            paused: false,
            history: Vec::new(),
        }
    }

    pub fn left(&self, side: Side, now: u64) -> u32 {
        let used = self
            .running
            .filter(|turn| turn.side == side)
            .map_or(0, |turn| {
                let longest = turn.share.unwrap_or(u32::MAX);
                now.saturating_sub(turn.since).min(longest.into()) as u32
            });
        self.left[side as usize].saturating_sub(used)
    }

    pub fn running_for(&self) -> Option<Side> {
        self.running.map(|turn| turn.side)
    }

    /// When the side to move runs out of time.
    pub(super) fn deadline(&self) -> Option<u64> {
        let turn = self.running.filter(|turn| turn.share.is_none())?;
        Some(
            turn.since
                .saturating_add(self.left[turn.side as usize].into()),
        )
    }

    /// How long the computer may take over the move in hand.
    pub(crate) fn share(&self) -> Option<u32> {
        self.running?.share
    }

    /// Runs for that side, unless it is paused. The computer shares its time among so many moves.
    pub(super) fn run(&mut self, side: Side, computers_moves: Option<u32>, now: u64) {
        let turn = self.running.map(|turn| (turn.side, turn.share.is_some()));
        if !self.paused && turn != Some((side, computers_moves.is_some())) {
            self.stop(now);
            let share = computers_moves.map(|moves| self.left[side as usize] / moves);
            self.running = Some(Running {
                side,
                since: now,
                share,
            });
        }
    }

    pub(super) fn stop(&mut self, now: u64) {
        self.left = Side::BOTH.map(|side| self.left(side, now));
        self.running = None;
    }

    /// Says whether it was running.
    pub(crate) fn pause(&mut self, now: u64) -> bool {
        let was_running = self.running.is_some();
        self.stop(now);
        self.paused |= was_running;
        was_running
    }

    /// Ends the turn after which the game has so many moves.
    pub(super) fn end_turn(&mut self, moves: usize, now: u64) {
        self.history.resize(moves, self.left);
        self.stop(now);
        self.history.push(self.left);
    }

    /// Gives each side what it had after so many moves.
    pub(super) fn return_to(&mut self, moves: usize) {
        let unknown = self.left.map(|left| left.max(LEAST_GIVEN_BACK));
        self.left = self.history.get(moves).copied().unwrap_or(unknown);
        self.running = None;
    }
}
