//! The animal's mood, from a quick look at the position. The weakest don't look ahead to move, so each is given this look.

use std::cmp::Ordering;

use asobiba_protocol::othello_study::{Basis, Probe, Reach, Scope, Survey};

use super::{Heard, Play};
use crate::{Job, Mood};

const DEPTH: u8 = 6;
const PROVEN_EMPTIES: u32 = 14;
/// In discs. A smaller lead is within the error of so quick a look.
const CLEAR_LEAD: u8 = 8;

/// `survey` is of the visitor's moves.
fn mood_for(survey: &Survey) -> Mood {
    let best = survey.moves.first();
    let clear =
        best.filter(|it| it.basis == Basis::Proven || it.discs.unsigned_abs() >= CLEAR_LEAD);
    Mood::facing(clear.map_or(Ordering::Equal, |score| score.discs.cmp(&0)))
}

impl Play {
    pub fn mood(&self) -> Mood {
        match self.game.finish() {
            Some(finish) => Mood::after(finish),
            None if self.game.is_own_turn() => self.live.mood.unwrap_or_default(),
            None => Mood::Thinking,
        }
    }

    pub(super) fn look_for_mood(&self) -> Option<Job<Heard>> {
        let (game, position) = (&self.game, *self.game.state());
        let is_due = game.seats.computer().is_some()
            && game.is_own_turn()
            && game.has_begun()
            && self.live.mood.is_none();
        let reach = if position.empties() <= PROVEN_EMPTIES {
            Reach::Proof
        } else {
            Reach::Depth(DEPTH)
        };
        let probe = Probe {
            position,
            scope: Scope::Best(1),
            reach,
        };
        is_due.then(|| {
            Job::ask(probe, |survey| Heard::Mood(mood_for(&survey)))
                .or_else(|| Heard::Mood(Mood::Calm))
        })
    }
}
