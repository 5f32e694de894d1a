//! The caller: the calls, how each is announced, the checking of claims, and the giving of prizes.

mod actions;
mod call;
mod corrections;
mod stage;

use std::ops::Deref;

use asobiba_rules::bingo::Ball;

pub use actions::Action;
pub use call::CallFault;

use self::corrections::Correction;
use self::stage::{Cued, Suspense};
use super::broadcast::{Act, Broadcast};
use super::event::{Event, Scene};
use super::{CardNumber, Hall, Unicode, Verdict};
use crate::{Context, Cue, Job, Model};

#[derive(Clone, Debug)]
pub struct Caller {
    hall: Hall,
    /// As of the last action.
    now: u64,
    suspense: Option<Suspense>,
    /// Calls that were drawn, and have yet to be said.
    unspoken: usize,
    /// What waits for the scene to end.
    cued: Option<Cued>,
    /// A card whose verdict the host has, and the room hasn't.
    aside: Option<CardNumber>,
    is_autoplaying: bool,
    correction: Option<Correction>,
    /// Drawn and taken back, the latest last. They come out again first, as the room may have marked them.
    taken_back: Vec<Ball>,
}

impl Deref for Caller {
    type Target = Hall;

    fn deref(&self) -> &Hall {
        &self.hall
    }
}

impl Caller {
    pub fn new(hall: Hall, now: u64) -> Self {
        let mut caller = Self {
            hall,
            now,
            suspense: None,
            unspoken: 0,
            cued: None,
            aside: None,
            is_autoplaying: false,
            correction: None,
            taken_back: Vec::new(),
        };
        caller.join_scene();
        caller
    }

    /// What the room may see now.
    pub fn for_the_room(&self) -> Broadcast {
        self.broadcast(self.is_playing())
    }

    /// The same, but with a ball whose drum is rolling.
    pub fn for_the_host(&self) -> Broadcast {
        self.broadcast(self.is_playing() && !self.is_rolling())
    }

    pub fn is_autoplaying(&self) -> bool {
        self.is_autoplaying
    }

    pub fn verdict(&self) -> Option<Verdict> {
        match (self.aside, self.rounds().scene) {
            (Some(card), _) | (_, Scene::Check(card)) => self.verdict_on(card),
            _ => None,
        }
    }

    /// Something stands in the ball's place.
    pub fn can_dismiss(&self) -> bool {
        self.verdict().is_some() || !matches!(self.act(), Act::Rest | Act::Draw)
    }

    pub fn can_bring_back(&self) -> bool {
        self.event().sets[self.hall.set].discarded.is_some()
    }

    /// The checked winners whom the next round would leave without one of the prizes that are left.
    pub fn left_empty_handed(&self) -> Vec<CardNumber> {
        let has_run_out =
            !self.event().prizes.items.is_empty() && self.event().prizes_left().is_empty();
        if has_run_out {
            Vec::new()
        } else {
            self.rounds().without_prize()
        }
    }

    /// # Errors
    /// The text names no ball that is still in the cage.
    pub fn read_call(&self, typed: &str, unicode: Unicode) -> Result<Ball, CallFault> {
        call::read(typed, self, unicode)
    }

    /// For the live room, which keeps its own part of the event.
    pub(super) fn change_event(&mut self, change: impl FnOnce(&mut Event)) {
        change(&mut self.hall.event);
        self.hall.refresh();
    }
}

impl Model for Caller {
    type Saved = Event;
    type Action = Action;

    fn saved(&self) -> Event {
        self.event().clone()
    }

    /// Only another tab's play stops this one's.
    fn take_up(&mut self, event: Event) {
        let before = self.rounds().clone();
        self.hall.follow(event);
        if *self.rounds() != before {
            (self.unspoken, self.cued, self.aside, self.is_autoplaying) = (0, None, None, false);
            self.join_scene();
        }
    }

    fn apply(&mut self, action: Action, context: &mut Context) {
        let calls = self.round().calls().to_vec();
        self.now = context.now;
        self.handle(action, context);
        self.hall.refresh();
        if !self.round().calls().starts_with(&calls) {
            context.cue(Cue::Hush);
        }
    }

    /// Each call starts the pause afresh.
    fn jobs(&self) -> Vec<Job<Action>> {
        let (seconds, call) = (
            self.event().calling.pace.seconds().max(1),
            self.round().calls().len() as u64,
        );
        let mut jobs = self.waits();
        jobs.extend(
            self.is_autoplaying
                .then(|| Job::after(u32::from(seconds) * 1000, call, || Action::NextCallDue)),
        );
        jobs
    }
}
