//! The clock of a live game. Each device times its own player, by the steady clock while the page is open.

use serde::{Deserialize, Serialize};

use super::table::Role;
use super::{LiveGame, Reach};
use crate::Context;
use crate::versus::{Clock, Portable, Side, Stop};

/// How long a friend may stay away once their time would have run out.
const GRACE_MS: u64 = 30_000;
const TICK_MS: u32 = 1000;
const CHECKPOINT_MS: u64 = 2000;
/// A longer gap between ticks is taken for sleep.
const DOZE_MS: u64 = 5000;

/// A game of the series, and a step of it.
type TurnId = (u16, u16);

/// The milliseconds that a turn has taken so far.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Used(TurnId, u64);

#[derive(Clone, Default)]
pub(super) struct Timer {
    /// The visitor's turn or their wait, with the time of day. It is saved, so that a reload goes on from there.
    pub checkpoint: Option<(Used, u64)>,
    running: Option<Used>,
    /// How much of the friend's turn this page has seen while in touch with a relay, and how much of that a relay has confirmed.
    waited: (u64, u64),
    /// The page has been neither shut nor asleep since the friend last spoke.
    pub has_stayed: bool,
    /// Of the last action.
    now: u64,
    steady: u64,
    /// The visitor's moves in this visit, each with the time of day and the steady time.
    moved: Vec<(TurnId, u64, u64)>,
}

impl Timer {
    pub fn confirm_wait(&mut self) {
        self.waited.1 = self.waited.0;
    }

    fn used(&self) -> u64 {
        self.running.map_or(0, |Used(_, used)| used)
    }
}

impl<G: Portable> LiveGame<G> {
    /// The side whose clock runs, and what it had when its turn began.
    fn timed_turn(&self) -> Option<(Side, u64)> {
        let turn = self.course.turn()?;
        Some((turn.side, turn.left?.into()))
    }

    /// It has a clock, which has yet to run.
    pub fn awaits_clock(&self) -> bool {
        self.pace().is_some() && !self.game().is_over() && !self.is_timed()
    }

    pub fn is_timed(&self) -> bool {
        self.timed_turn().is_some()
    }

    fn is_own_time(&self) -> bool {
        self.may_act()
            && self
                .timed_turn()
                .is_some_and(|(side, _)| side == self.side())
    }

    pub(super) fn clock(&self) -> Option<Clock> {
        let mut left = self.course.left?;
        if let Some(Stop::OutOfTime(side)) = self.course.stop {
            left[side as usize] = 0;
        }
        let is_current = self
            .timer
            .running
            .is_some_and(|Used(turn, _)| turn == (self.number, self.course.step));
        let Some((side, had)) = self.timed_turn().filter(|_| is_current) else {
            return Some(Clock::showing(left, None));
        };
        left[side as usize] = had.saturating_sub(self.timer.used()) as u32;
        let runs = self.is_own_time() || self.reach() == Reach::Reached;
        Some(Clock::showing(left, runs.then_some((side, self.timer.now))))
    }

    /// Before every action.
    pub(super) fn pass_time(&mut self, context: &Context) {
        let passed = context.steady.saturating_sub(self.timer.steady);
        self.timer.has_stayed &= passed.max(context.now.abs_diff(self.timer.now)) < DOZE_MS;
        let (is_own, is_in_touch) = (
            self.is_own_time(),
            self.reach() == Reach::Reached && self.is_delivered(),
        );
        if let Some(Used(_, used)) = self
            .timer
            .running
            .as_mut()
            .filter(|_| is_own || is_in_touch)
        {
            *used = used.saturating_add(passed);
            self.timer.waited.0 = self.timer.waited.0.saturating_add(passed);
        }
        self.follow_turn(context);
    }

    /// Starts timing a new turn, and sets the clock's face.
    pub(super) fn follow_turn(&mut self, context: &Context) {
        let (turn, is_own) = (
            self.is_timed().then_some((self.number, self.course.step)),
            self.is_own_time(),
        );
        let timer = &mut self.timer;
        (timer.now, timer.steady) = (context.now, context.steady);
        timer
            .checkpoint
            .take_if(|(Used(saved, _), _)| Some(*saved) != turn);
        if turn != timer.running.map(|Used(turn, _)| turn) {
            let (saved, at) = timer
                .checkpoint
                .map_or((0, context.now), |(Used(_, saved), at)| (saved, at));
            // Only one's own clock runs while the page is shut.
            let used = saved.saturating_add(if is_own {
                context.now.saturating_sub(at)
            } else {
                0
            });
            (timer.running, timer.waited) = (turn.map(|turn| Used(turn, used)), (used, 0));
        }
        if self
            .timer
            .checkpoint
            .is_none_or(|(_, at)| at.abs_diff(context.now) >= CHECKPOINT_MS)
        {
            self.timer.checkpoint = self.own_reckoning().map(|used| (used, context.now));
        }
        self.play.game.clock = self.clock();
    }

    /// Gives the tenths of a second that the visitor's move took.
    pub(super) fn end_turn(&mut self, context: &Context) -> u32 {
        if self.pace().is_some() {
            self.timer
                .moved
                .retain(|((game, _), ..)| *game == self.number);
            self.timer
                .moved
                .push(((self.number, self.course.step), context.now, context.steady));
        }
        (self.timer.used() / 100) as u32
    }

    pub(super) fn has_run_out(&self) -> bool {
        self.is_own_time()
            && self
                .timed_turn()
                .is_some_and(|(_, had)| self.timer.used() >= had)
    }

    /// How long the turn in hand has lasted, as this player has timed it.
    pub(super) fn own_reckoning(&self) -> Option<Used> {
        let Used(turn, used) = self.timer.running.filter(|_| self.may_act())?;
        Some(Used(
            turn,
            if self.is_own_time() {
                used
            } else {
                self.timer.waited.0
            },
        ))
    }

    /// The mover's word sets the face of their clock. A mover who has been away, or has changed devices, takes the other's
    /// word for the time that they missed, so neither leaving nor setting the time back gains any.
    pub(super) fn hear_used(&mut self, speaker: Role, Used(turn, told): Used) {
        let is_movers = self
            .timed_turn()
            .is_some_and(|(side, _)| self.role_at(side) == speaker);
        let (is_own, timer) = (self.is_own_time(), &mut self.timer);
        match &mut timer.running {
            Some(Used(running, used))
                if *running == turn
                    && is_own
                    && (is_movers || !timer.has_stayed)
                    && told > *used =>
            {
                (*used, timer.checkpoint) = (told, None);
            }
            Some(Used(running, used)) if *running == turn && !is_own && is_movers => *used = told,
            _ => {}
        }
    }

    fn is_waiting_on_absent_friend(&self) -> bool {
        self.may_act()
            && self.course.may_claim(self.side())
            && self.reach() == Reach::Reached
            && !self.is_friend_here()
    }

    /// The seconds until the win can be claimed from a friend who is away on their own time.
    pub fn claim_in(&self) -> Option<u64> {
        let (_, had) = self
            .timed_turn()
            .filter(|_| self.is_waiting_on_absent_friend())?;
        Some(
            (had + GRACE_MS)
                .saturating_sub(self.timer.waited.0)
                .div_ceil(1000),
        )
    }

    pub fn may_claim(&self) -> bool {
        self.is_waiting_on_absent_friend()
            && self
                .timed_turn()
                .is_some_and(|(_, had)| self.timer.waited.1 >= had + GRACE_MS)
    }

    /// The place of a friend's claim that can't be true: less time has passed since the visitor's move before that turn.
    pub(super) fn hasty_claim(&self, context: &Context) -> Option<u16> {
        let (place, step) = self
            .course
            .claim_of(self.side().other())
            .filter(|_| self.has_vanished(self.side()))?;
        let &(_, now, steady) = self
            .timer
            .moved
            .iter()
            .rfind(|((game, made), ..)| *game == self.number && *made < step)?;
        // The steady clock may stop while the device sleeps.
        let passed = context
            .now
            .saturating_sub(now)
            .max(context.steady.saturating_sub(steady));
        (passed < u64::from(self.course.turns.get(usize::from(step))?.left?) + GRACE_MS)
            .then_some(place)
    }

    pub(super) fn next_tick(&self) -> u32 {
        let left = self
            .timed_turn()
            .filter(|_| self.is_own_time())
            .map(|(_, had)| had.saturating_sub(self.timer.used()));
        if left.is_some_and(|left| left < u64::from(2 * TICK_MS)) {
            TICK_MS / 10
        } else {
            TICK_MS
        }
    }
}
