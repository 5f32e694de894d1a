//! The coach's look at a move that the visitor has just made.

use asobiba_protocol::othello_study::{Basis, Probe, Reach, Scope, Survey};
use asobiba_rules::othello::{Position, Square};

use super::Advice;
use crate::othello::scrutiny::DECIDED;

/// In discs. A beginner loses less than this on every other move, and would be nagged.
/// It is far beyond the error of a closer look.
const BLUNDER: u8 = 10;
/// For every move, and then for one that seems to be a blunder.
const QUICK: Look = Look {
    reach: Reach::Depth(8),
    proven_empties: 14,
};
const CLOSER: Look = Look {
    reach: Reach::Search(14),
    proven_empties: 20,
};

#[derive(Clone, Copy, PartialEq)]
struct Look {
    reach: Reach,
    proven_empties: u32,
}

/// A game that is still won by a wide margin, or was already lost by one, can't be blundered.
pub(in crate::othello) fn is_open(best_score: i8, played_score: i8) -> bool {
    played_score < DECIDED && best_score > -DECIDED
}

#[derive(Clone, Debug, PartialEq)]
pub struct Warning {
    pub advice: Advice,
    pub loss: u8,
    pub is_proven: bool,
    /// It is proven to throw away a win or a draw.
    pub changes_result: bool,
}

#[derive(Clone)]
pub(in crate::othello) struct Watch {
    position: Position,
    played: Square,
    look: Look,
    /// The moves that the engine is asked about.
    scope: Scope,
    best: Option<Survey>,
    pub warning: Option<Warning>,
}

impl Watch {
    pub fn new(position: Position, played: Square) -> Self {
        Self {
            position,
            played,
            look: QUICK,
            scope: Scope::Best(1),
            best: None,
            warning: None,
        }
    }

    pub fn wanted(&self) -> Option<Probe> {
        let (position, scope) = (self.position, self.scope);
        let reach = match position.empties() <= self.look.proven_empties {
            true => Reach::Proof,
            false => self.look.reach,
        };
        self.warning.is_none().then_some(Probe {
            position,
            scope,
            reach,
        })
    }

    /// `None` once it has found nothing to say.
    pub fn hear(mut self, survey: Survey) -> Option<Self> {
        let Some(best) = self.best.take() else {
            let is_best = survey.line.first() == Some(&self.played);
            return (!is_best).then_some(Self {
                best: Some(survey),
                scope: Scope::Only(self.played),
                ..self
            });
        };
        let warning = self.judge(&best, &survey)?;
        Some(match !warning.is_proven && self.look == QUICK {
            true => Self {
                look: CLOSER,
                scope: Scope::Only(best.moves[0].square),
                ..self
            },
            false => Self {
                warning: Some(warning),
                ..self
            },
        })
    }

    fn judge(&self, best: &Survey, played: &Survey) -> Option<Warning> {
        let (could, did) = (best.moves.first()?, played.moves.first()?);
        let loss = u8::try_from(i16::from(could.discs) - i16::from(did.discs)).ok()?;
        let is_proven = could.basis == Basis::Proven && did.basis == Basis::Proven;
        let changes_result = is_proven && could.discs.signum() > did.discs.signum();
        let advice = Advice::against(self.position, &played.line, &best.line)?;
        (changes_result || (loss >= BLUNDER && is_open(could.discs, did.discs))).then_some(
            Warning {
                advice,
                loss,
                is_proven,
                changes_result,
            },
        )
    }
}
