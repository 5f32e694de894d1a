//! From what the engine makes of each position of a game, to what each move was worth.

use asobiba_rules::Game;
use asobiba_rules::othello::{Colour, Judgement, Position, Square, Symmetry};
use serde::{Deserialize, Serialize};

use crate::othello::moves_text;
use crate::othello::scrutiny::margin;

/// An estimated loss of so many discs gets a closer look.
const SUSPECT: u8 = 3;

/// A move, and the final lead that it gives the mover.
type Scored = (Square, i8);

/// A position's best move; its next best, unless the first is proven or forced; and the play expected after the best.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Appraisal(
    pub(super) Scored,
    pub(super) Option<Scored>,
    #[serde(default, with = "moves_text")] pub(super) Vec<Square>,
);

impl Appraisal {
    pub fn turn(&mut self, symmetry: Symmetry) {
        let scored = [Some(&mut self.0), self.1.as_mut()].into_iter().flatten();
        for square in scored.map(|(square, _)| square).chain(&mut self.2) {
            *square = symmetry.square(*square);
        }
    }

    pub fn fits(&self, position: &Position) -> bool {
        let mut scored = [Some(self.0), self.1].into_iter().flatten();
        scored.all(|(square, _)| position.play(square).is_ok())
    }

    pub fn is_in_range(&self) -> bool {
        [Some(self.0), self.1]
            .iter()
            .flatten()
            .all(|(_, lead)| (-64..=64).contains(lead))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Certainty {
    Rough,
    Refined,
    Proven,
}

/// Black's final lead from some position on.
#[derive(Clone, Copy)]
pub struct Value {
    pub black_lead: i8,
    pub is_proven: bool,
}

/// Turns the mover's lead into Black's, or back.
pub fn for_side(side: Colour, lead: i8) -> i8 {
    match side {
        Colour::Black => lead,
        Colour::White => -lead,
    }
}

impl Value {
    /// Of a position that is over or has been appraised, with no help from the moves after it.
    pub fn of(position: &Position, known: Option<&(Appraisal, Certainty)>) -> Option<Self> {
        Some(match position.outcome() {
            Some(score) => Self {
                black_lead: score.black as i8 - score.white as i8,
                is_proven: true,
            },
            None => {
                let &(Appraisal((_, lead), ..), certainty) = known?;
                Self {
                    black_lead: for_side(position.turn(), lead),
                    is_proven: certainty == Certainty::Proven,
                }
            }
        })
    }

    /// Of the position that the move was made in.
    pub fn before(judged: &Judgement) -> Self {
        Self {
            black_lead: for_side(judged.mover, judged.best_score),
            is_proven: judged.exact,
        }
    }
}

/// The played move is worth what came of it, which the rest of the game tells better than a search from here.
/// Its loss is how much more the best other move is worth. Once both have had a closer look, that look decides.
pub fn judge(
    position: &Position,
    &(Appraisal(first, second, _), certainty): &(Appraisal, Certainty),
    played: Square,
    after: Value,
    closer_look: impl Fn(Square) -> Option<i8>,
) -> Judgement {
    let mover = position.turn();
    let came_of_it = for_side(mover, after.black_lead);
    let is_proven = certainty == Certainty::Proven;
    let (played_score, rival) = match (is_proven, played == first.0) {
        (true, true) => (first.1, None),
        (true, false) => (came_of_it.min(first.1), Some(first)),
        (false, true) => (came_of_it, second),
        (false, false) => (came_of_it, Some(first)),
    };
    let checked = rival
        .filter(|_| !(is_proven && after.is_proven))
        .and_then(|(rival, _)| {
            let (rivals, own) = (closer_look(rival)?, closer_look(played)?);
            // The played move has the benefit of the doubt: the higher of its two scores.
            let loss = rivals.saturating_sub(own.max(came_of_it));
            Some((rival, came_of_it.saturating_add(loss)))
        });
    let (best, best_score) = checked
        .or(rival)
        .filter(|&(_, score)| score > played_score)
        .unwrap_or((played, played_score));
    // No move is better than one that is sure to take every disc.
    let exact =
        (is_proven && played == first.0) || (after.is_proven && (is_proven || came_of_it == 64));
    Judgement {
        mover,
        best,
        best_score,
        played_score,
        exact,
        margin: if exact {
            0
        } else {
            margin(position, best_score)
        },
        is_checked: exact || checked.is_some(),
    }
}

/// It may be a mistake, and hasn't had its closer look.
pub fn is_suspect(judged: &Judgement) -> bool {
    !judged.is_checked && judged.loss() >= SUSPECT
}
