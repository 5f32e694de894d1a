//! Offers and claims, and their answers.

use super::{Course, MOST_QUESTIONS};
use crate::live::statement::{Act, Deed, Offer};
use crate::versus::{Portable, Side};

impl<G: Portable> Course<G> {
    /// That side's last, with its place, while it waits for an answer.
    pub fn offer_of(&self, side: Side) -> Option<(u16, Offer)> {
        let (place, act, offer) = self.last_offer(side)?;
        let is_open = !self.is_answered(side, place) && self.stands(side, act, self.step);
        (is_open && self.turn().is_some()).then_some((place, offer))
    }

    /// That side's last offer, if it was turned down and nobody has moved since.
    pub fn declined(&self, side: Side) -> Option<Offer> {
        let (place, _, offer) = self.last_offer(side)?;
        let answer = Act {
            step: self.step,
            deed: Deed::Decline(place),
        };
        (self.turn().is_some() && self.acts[side.other() as usize].contains(&answer))
            .then_some(offer)
    }

    pub fn may_offer(&self, side: Side, offer: Offer) -> bool {
        let has_point = offer == Offer::Draw || self.take_back_target(side).is_some();
        // One offer must not turn into another under the friend's finger.
        let is_repeat = self.offer_of(side).is_some() || self.declined(side) == Some(offer);
        // One question is kept for a claim.
        has_point
            && !is_repeat
            && self.turn().is_some()
            && self.questions(side) + 1 < MOST_QUESTIONS
    }

    pub fn may_claim(&self, side: Side) -> bool {
        self.questions(side) < MOST_QUESTIONS
            && self
                .turn()
                .is_some_and(|turn| turn.side != side && turn.left.is_some())
    }

    /// That side's, with its place and its step, unless the other has objected.
    pub fn claim_of(&self, side: Side) -> Option<(u16, u16)> {
        // One that crossed a take-back may not be of the other's turn after all.
        let is_claim =
            |act: &Act| act.deed == Deed::Claim && self.timed_at(act.step) == Some(side.other());
        let mut claims = (0..)
            .zip(&self.acts[side as usize])
            .filter(|(_, act)| is_claim(act));
        claims
            .find(|&(place, _)| !self.is_answered(side, place))
            .map(|(place, act)| (place, act.step))
    }

    /// What that act of that side agrees to.
    pub(super) fn accepted(&self, side: Side, act: &Act) -> Option<Offer> {
        let Deed::Accept(place) = act.deed else {
            return None;
        };
        match self.acts[side.other() as usize].get(usize::from(place))? {
            asked @ Act {
                deed: Deed::Offer(offer),
                ..
            } if self.stands(side.other(), asked, act.step) => Some(*offer),
            _ => None,
        }
    }

    /// A take-back is of one position. A draw stays on offer until the other moves.
    fn stands(&self, side: Side, asked: &Act, step: u16) -> bool {
        let since = self.turns.get(usize::from(asked.step)..usize::from(step));
        match asked.deed {
            Deed::Offer(Offer::Draw) => since.is_some_and(|turns| {
                turns
                    .iter()
                    .all(|turn| turn.side == side || !turn.was_chosen)
            }),
            _ => asked.step == step,
        }
    }

    fn last_offer(&self, side: Side) -> Option<(u16, &Act, Offer)> {
        let offers = (0..)
            .zip(&self.acts[side as usize])
            .filter_map(|(place, act)| match act.deed {
                Deed::Offer(offer) => Some((place, act, offer)),
                _ => None,
            });
        offers.last()
    }

    fn is_answered(&self, asker: Side, place: u16) -> bool {
        let answers = [
            Deed::Accept(place),
            Deed::Decline(place),
            Deed::Object(place),
        ];
        answers
            .iter()
            .any(|answer| self.has_done(asker.other(), answer))
    }

    pub(super) fn questions(&self, side: Side) -> usize {
        let acts = self.acts[side as usize].iter();
        acts.filter(|act| matches!(act.deed, Deed::Offer(_) | Deed::Claim))
            .count()
    }
}
