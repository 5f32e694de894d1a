//! What a player's list of acts may hold, besides legal moves.

use super::{Course, MOST_QUESTIONS};
use crate::live::statement::{Act, Deed, Offer};
use crate::versus::{Portable, Side};

const LONGEST_REVEAL: usize = 200;

impl<G: Portable> Course<G> {
    /// Every act has its place, `made` being the moves that had theirs.
    pub(super) fn is_orderly(&self, side: Side, made: usize) -> bool {
        let (acts, others) = (&self.acts[side as usize], &self.acts[side.other() as usize]);
        let (mut moves, mut has_ended, mut answered) = (0, false, Vec::new());
        let mut is_in_place = |(place, act): (usize, &Act)| {
            let earlier = || acts[..place].iter().map(|act| &act.deed);

            let accepted = self.accepted(side, act);
            let is_sound = match act.deed {
                Deed::Reveal(ref sealed) => {
                    return sealed.len() <= LONGEST_REVEAL
                        && !earlier().any(|deed| matches!(deed, Deed::Reveal(_)));
                }
                Deed::Rematch | Deed::StartClock => {
                    return !earlier().any(|deed| *deed == act.deed);
                }
                Deed::Move(..) => {
                    moves += 1;
                    true
                }
                Deed::Offer(_) | Deed::Resign | Deed::Claim => true,
                Deed::RunOut => self.timed_at(act.step) == Some(side),
                Deed::Accept(question) | Deed::Decline(question) | Deed::Object(question) => {
                    let fits = match (
                        &act.deed,
                        others.get(usize::from(question)).map(|asked| &asked.deed),
                    ) {
                        (Deed::Decline(_), Some(Deed::Offer(_)))
                        | (Deed::Object(_), Some(Deed::Claim)) => true,
                        _ => accepted.is_some(),
                    };
                    let is_first = !answered.contains(&question);
                    answered.push(question);
                    fits && is_first
                }
            };
            let was_playing = !has_ended;
            has_ended |=
                matches!(act.deed, Deed::Resign | Deed::RunOut) || accepted == Some(Offer::Draw);
            is_sound && was_playing
        };
        acts.is_sorted_by_key(|act| act.step)
            && acts.last().is_none_or(|act| act.step <= self.step)
            && self.questions(side) <= MOST_QUESTIONS
            && acts.iter().enumerate().all(&mut is_in_place)
            && moves == made
    }
}
