//! What the engine has said of positions and moves, what follows from it, and what is still to ask.

use std::collections::HashMap;

use asobiba_protocol::othello_study::{Basis, Probe, Reach, Scope, Survey};
use asobiba_rules::Game;
use asobiba_rules::othello::{Judgement, Position, Square};

use super::KeptReview;
use super::appraisal::{Appraisal, Certainty, Value, is_suspect, judge};
use crate::othello::Advice;
use crate::othello::scrutiny::{
    FURTHER_EMPTIES, closer_estimate, is_provable, is_rout, refined_depth,
};

/// From here a proof is as quick as a rough look.
const QUICK_PROOF_EMPTIES: u32 = 16;
const ROUGH_DEPTH: u8 = 6;
/// A review is stored, so its lines are only as long as the coach can use: to the end, or so many moves.
const WHOLE_LINE_EMPTIES: u32 = 14;
const LINE_LENGTH: usize = 5;

fn certainty_wanted(position: &Position, lead: i8) -> Certainty {
    // A stored estimate is told from a proof by its next best move, so it must have one.
    let can_wait = position.legal_moves().count() > 1 && is_rout(position, lead);
    match is_provable(position) && !can_wait {
        true => Certainty::Proven,
        false => Certainty::Refined,
    }
}

fn is_further(position: &Position) -> bool {
    position.empties() <= FURTHER_EMPTIES && !is_provable(position) && position.outcome().is_none()
}

/// By position, so that a review that was cancelled, or whose game has gone on, picks up where it was.
#[derive(Clone, Default)]
pub struct Knowledge {
    appraised: HashMap<Position, (Appraisal, Certainty)>,
    /// Each move's worth to its mover.
    looked_at: HashMap<(Position, Square), i8>,
}

impl Knowledge {
    pub fn hear(&mut self, probe: Probe, survey: &Survey) {
        let Some(first) = survey.moves.first() else {
            return;
        };
        if let Scope::Only(square) = probe.scope {
            self.looked_at.insert((probe.position, square), first.discs);
            return;
        }
        let certainty = match (probe.reach, first.basis) {
            (_, Basis::Proven) => Certainty::Proven,
            (Reach::Depth(ROUGH_DEPTH), _) => Certainty::Rough,
            _ => Certainty::Refined,
        };
        let second = survey.moves.get(1).map(|score| (score.square, score.discs));
        let length = match probe.position.empties() {
            ..=WHOLE_LINE_EMPTIES => usize::MAX,
            _ => LINE_LENGTH,
        };
        let line = survey.line.iter().copied().skip(1).take(length).collect();
        let appraisal = Appraisal((first.square, first.discs), second, line);
        self.appraised
            .insert(probe.position, (appraisal, certainty));
    }

    /// Adds what it lacks of a stored review of those positions.
    pub fn recall(&mut self, positions: &[Position], kept: &KeptReview) {
        for (position, appraisal) in positions.iter().zip(&kept.appraisals) {
            if !self.is_settled(position) && appraisal.fits(position) {
                // A proof names no next best move.
                let is_proof = kept.proven_from >= Some(position.empties())
                    || (is_provable(position) && appraisal.1.is_none());
                let certainty = match is_proof {
                    true => Certainty::Proven,
                    false => Certainty::Refined,
                };
                self.appraised
                    .insert(*position, (appraisal.clone(), certainty));
            }
        }
        for &(index, square, worth) in &kept.closer_looks {
            if let Some(&position) = positions.get(index) {
                self.looked_at.entry((position, square)).or_insert(worth);
            }
        }
    }

    /// `None` unless all those positions are settled.
    pub fn to_keep(&self, positions: &[Position]) -> Option<KeptReview> {
        let mut kept = KeptReview::default();
        let open = positions.iter().filter(|it| it.outcome().is_none());
        for (index, &position) in open.enumerate() {
            let known = self.appraised.get(&position);
            let (appraisal, _) = known.filter(|_| self.is_settled(&position))?;
            kept.appraisals.push(appraisal.clone());
            let look = |square| Some((index, square, *self.looked_at.get(&(position, square))?));
            kept.closer_looks
                .extend(position.legal_moves().filter_map(look));
        }
        let lacks_a_proof = positions.iter().any(|it| self.further_proof(it).is_some());
        if positions.iter().any(is_further) && !lacks_a_proof {
            kept.proven_from = Some(FURTHER_EMPTIES);
        }
        Some(kept)
    }

    fn is_proven(&self, position: &Position) -> bool {
        self.value(position).is_some_and(|value| value.is_proven)
    }

    /// The proof that a review can do without, but gets if there is time.
    pub fn further_proof(&self, &position: &Position) -> Option<Probe> {
        (position.empties() <= FURTHER_EMPTIES && !self.is_proven(&position)).then_some(Probe {
            position,
            scope: Scope::Best(1),
            reach: Reach::Proof,
        })
    }

    pub fn has_seen(&self, position: &Position) -> bool {
        self.appraised.contains_key(position)
    }

    pub fn is_settled(&self, position: &Position) -> bool {
        self.next_probe(position).is_none()
    }

    /// `None` once the position is known as well as it will be.
    pub fn next_probe(&self, &position: &Position) -> Option<Probe> {
        let proof = (Scope::Best(1), Reach::Proof);
        let estimate = |depth| (Scope::Best(2), Reach::Depth(depth));
        let (scope, reach) = match self.appraised.get(&position) {
            Some(&(Appraisal((_, lead), ..), certainty)) => match certainty_wanted(&position, lead)
            {
                wanted if certainty >= wanted => return None,
                Certainty::Proven => proof,
                _ => estimate(refined_depth(&position, lead)),
            },
            None if position.outcome().is_some() => return None,
            None if position.empties() > QUICK_PROOF_EMPTIES => estimate(ROUGH_DEPTH),
            None => proof,
        };
        Some(Probe {
            position,
            scope,
            reach,
        })
    }

    /// Those that a suspect move and its rival still lack.
    pub fn closer_looks(
        &self,
        position: Position,
        played: Square,
        judged: &Judgement,
    ) -> Vec<Probe> {
        let is_due = |&square: &Square| {
            is_suspect(judged) && !self.looked_at.contains_key(&(position, square))
        };
        let due = [judged.best, played].into_iter().filter(is_due);
        // The position's own lead stays as it is, so both moves are looked at to one depth.
        let lead = self.value(&position).map_or(0, |value| value.black_lead);
        due.map(|square| closer_estimate(position, lead, square))
            .collect()
    }

    pub fn value(&self, position: &Position) -> Option<Value> {
        Value::of(position, self.appraised.get(position))
    }

    /// From the last move back, as each is judged by what came of it.
    pub fn judge_line(&self, positions: &[Position], moves: &[Square]) -> Vec<Option<Judgement>> {
        let mut judged = vec![None; positions.len() - 1];
        for index in (0..judged.len()).rev() {
            let next = judged.get(index + 1).and_then(Option::as_ref);
            let own = self.value(&positions[index + 1]);
            let proven = own.filter(|value| value.is_proven);
            let after = proven.or(next.map(Value::before)).or(own);
            judged[index] = after
                .and_then(|after| self.judge_move(positions[index], moves[index], after, None));
        }
        judged
    }

    /// A second try is held to the best that was found for the first, which may be the game's own move.
    pub fn judge_move(
        &self,
        position: Position,
        played: Square,
        after: Value,
        first_try: Option<Judgement>,
    ) -> Option<Judgement> {
        let known @ &(_, certainty) = self.appraised.get(&position)?;
        // An estimate never stands in for the position's own proof.
        let may_stand = |first: &Judgement| first.exact || certainty != Certainty::Proven;
        let held_to = first_try.filter(may_stand).map(|first| {
            let best = (first.best, first.best_score);
            (Appraisal(best, None, Vec::new()), certainty)
        });
        let closer = |square| self.looked_at.get(&(position, square)).copied();
        let known = held_to.as_ref().unwrap_or(known);
        Some(judge(&position, known, played, after, closer))
    }

    /// That move, and the play expected after it.
    pub fn line(&self, position: Position, square: Square) -> Vec<Square> {
        let known = |position| Some(&self.appraised.get(&position)?.0);
        let onward = match (position.play(square).ok().and_then(known), known(position)) {
            (Some(Appraisal((reply, _), _, rest)), _) => [&[*reply], &rest[..]].concat(),
            (None, Some(Appraisal((best, _), _, rest))) if *best == square => rest.clone(),
            _ => Vec::new(),
        };
        [vec![square], onward].concat()
    }

    pub fn advice(&self, position: Position, played: Square, best: Square) -> Option<Advice> {
        Advice::against(
            position,
            &self.line(position, played),
            &self.line(position, best),
        )
    }
}
