//! What is stored of a complete review.

use asobiba_rules::othello::{Square, Symmetry};

use super::Appraisal;

/// The index of a move, a square that could have been played for it, and that square's worth to the mover.
pub type CloserLook = (usize, Square, i8);

#[derive(Clone, Debug, Default, PartialEq)]
pub struct KeptReview {
    /// One for each position of the main line, from its start.
    pub appraisals: Vec<Appraisal>,
    pub closer_looks: Vec<CloserLook>,
    /// The empty squares from which the appraisals are proofs, if that is sooner than in every review.
    pub proven_from: Option<u32>,
}

impl KeptReview {
    /// How many findings it holds. Of two reviews of one game, the longer has looked further.
    pub fn len(&self) -> usize {
        self.appraisals.len() + self.closer_looks.len() + usize::from(self.proven_from.is_some())
    }

    pub fn clear(&mut self) {
        *self = Self::default();
    }

    pub fn turn(&mut self, symmetry: Symmetry) {
        for appraisal in &mut self.appraisals {
            appraisal.turn(symmetry);
        }
        for (_, square, _) in &mut self.closer_looks {
            *square = symmetry.square(*square);
        }
    }

    pub fn is_in_range(&self) -> bool {
        let is_a_lead = |(.., lead): &CloserLook| (-64..=64).contains(lead);
        self.appraisals.iter().all(Appraisal::is_in_range)
            && self.closer_looks.iter().all(is_a_lead)
    }
}
