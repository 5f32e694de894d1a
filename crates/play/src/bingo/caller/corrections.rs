//! Changing what has happened, and undoing that.

use std::rc::Rc;

use asobiba_rules::bingo::{Ball, Round};

use super::Caller;
use crate::Context;
use crate::bingo::event::{Rounds, Scene};

#[derive(Clone, Debug)]
pub(super) struct Correction {
    before: Rounds,
    after: Rounds,
}

impl Caller {
    /// Without what may change and leave a correction still to be undone.
    fn correctable(&self) -> Rounds {
        Rounds {
            names: Default::default(),
            scene: Scene::Rest,
            scene_at: 0,
            ..self.rounds().clone()
        }
    }

    /// Until the round or its prizes next change.
    pub fn can_undo_correction(&self) -> bool {
        (self.correction.as_ref()).is_some_and(|correction| correction.after == self.correctable())
    }

    pub(super) fn change_calls(&mut self, change: impl FnOnce(&mut Round)) {
        let (mut rounds, key) = (self.rounds().clone(), Rc::clone(self.answer_key()));
        rounds.change_calls(change, |card| self.face(card), &key);
        *self.hall.rounds_mut() = rounds;
    }

    pub(super) fn correct(&mut self, change: impl FnOnce(&mut Self)) {
        let before = self.correctable();
        change(self);
        if self.correctable() != before {
            self.come_to_rest();
            self.correction = Some(Correction {
                before,
                after: self.correctable(),
            });
        }
    }

    pub(super) fn correct_call(&mut self, wrong: Ball, right: Option<Ball>) {
        let (hall, answered) = (self.hall.clone(), self.rounds().answered);
        let was_answered = self
            .round()
            .calls()
            .iter()
            .take(answered)
            .any(|&ball| ball == wrong);
        self.change_calls(|round| {
            round
                .correct(wrong, right, |card| hall.face(card), hall.answer_key())
                .unwrap_or_default()
        });
        // The later calls move up, and an open question must stay open.
        self.hall.rounds_mut().answered -= usize::from(was_answered && right.is_none());
    }

    pub(super) fn undo_correction(&mut self) {
        let can_undo = self.can_undo_correction();
        if let Some(Correction { before, .. }) = self.correction.take_if(|_| can_undo) {
            let rounds = self.hall.rounds_mut();
            *rounds = Rounds {
                names: rounds.names.clone(),
                ..before
            };
            self.come_to_rest();
        }
    }

    /// Empties the round, after that change. What it throws away can be brought back until the next call.
    pub(super) fn restart(&mut self, change: fn(&mut Rounds), context: &Context) {
        let set = &mut self.hall.event.sets[self.hall.set];
        let before = set.rounds.clone();
        change(&mut set.rounds);
        set.rounds.empty_round(context.now);
        if !before.round.calls().is_empty() || before.round_number() > set.rounds.round_number() {
            set.discarded = Some(before);
        }
        self.hall.event.guests.let_watchers_in();
        self.correction = None;
        self.taken_back.clear();
        self.come_to_rest();
    }

    /// Only the rounds come back: the prizes, the guests and any names that were typed since all stay.
    pub(super) fn restore_rounds(&mut self) {
        let set = &mut self.hall.event.sets[self.hall.set];
        if let Some(mut before) = set.discarded.take() {
            before.names.append(&mut set.rounds.names);
            set.rounds = before;
            self.come_to_rest();
        }
    }
}
