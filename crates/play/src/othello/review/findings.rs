//! What a complete review leaves behind: the game's figures, and mistakes to practise.

use asobiba_rules::othello::Colour;
use serde::{Deserialize, Serialize};

use super::Reviewer;
use crate::othello::school::Mistake;
use crate::othello::scrutiny::{is_provable, margin};
use crate::othello::{GameRecord, Mine, Theme};
use crate::{Context, Recall};

/// How many of a game's mistakes come back as puzzles.
const PRACTISED: usize = 3;
/// A third of the game.
const MOVES_IN_A_PHASE: u32 = 20;

/// Of one side.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Findings {
    /// The discs, in the opening, the midgame and the endgame.
    pub lost: [u16; 3],
    pub mistakes: u8,
    /// How many of them the coach puts down to each of [`Theme::ALL`].
    pub kinds: [u8; Theme::ALL.len()],
}

impl Reviewer {
    /// By phase, from the move with that index on. A loss within its margin counts as none.
    pub fn discs_lost(&self, side: Colour, from: usize) -> [u16; 3] {
        let mut lost = [0; 3];
        for (index, judged) in self.chosen().filter(|(index, judged)| {
            *index >= from && judged.mover == side && !judged.is_as_good()
        }) {
            let phase = 60u32.saturating_sub(self.line.states[index].empties()) / MOVES_IN_A_PHASE;
            lost[(phase as usize).min(2)] += u16::from(judged.loss());
        }
        lost
    }

    /// `None` until the review is complete.
    pub(in crate::othello) fn findings_for(&self, side: Colour) -> Option<Findings> {
        let mistakes = self.is_complete().then(|| self.mistakes(Some(side)))?;
        let mut kinds = [0; Theme::ALL.len()];
        for theme in mistakes.iter().filter_map(|&index| self.kind_of(index)) {
            kinds[theme as usize] += 1;
        }
        Some(Findings {
            lost: self.discs_lost(side, self.brought),
            mistakes: mistakes.len() as u8,
            kinds,
        })
    }

    /// That side's mistakes, in the review's order. With a theme, only those of its kind.
    pub(in crate::othello) fn to_practise(
        &self,
        side: Colour,
        theme: Option<Theme>,
    ) -> Vec<Mistake> {
        let puzzle = |index: usize| {
            let judged = self
                .judgement(index)
                .filter(|_| theme.is_none() || self.kind_of(index) == theme)?;
            let position = self.line.states[index];
            // Practice has no time for the earliest proofs, and couldn't tell so small a loss without them.
            if !is_provable(&position)
                && judged.exact
                && judged.loss() <= margin(&position, judged.best_score)
            {
                return None;
            }
            Some(Mistake {
                position,
                played: self.line.moves[index],
                best: judged.best,
                loss: judged.loss(),
                checked: true,
                recall: Recall::default(),
            })
        };
        self.mistakes(Some(side))
            .into_iter()
            .filter_map(puzzle)
            .collect()
    }

    /// Takes out of practice those of its mistakes that a surer review of the game clears.
    pub(super) fn withdraw_cleared(&self, surer: &Self, side: Colour, context: &mut Context) {
        let standing = surer.to_practise(side, None);
        for mistake in self.to_practise(side, None) {
            if standing
                .iter()
                .all(|other| other.position != mistake.position)
            {
                mistake.forget(context);
            }
        }
    }
}

impl GameRecord {
    /// Keeps the visitor's side in My games and, once the review is complete, that too, and the side's first mistakes.
    /// Those are first asked on the day `due`, or at once if that has passed.
    pub(in crate::othello) fn keep_review(
        &mut self,
        reviewer: &Reviewer,
        mine: Option<Mine>,
        due: u16,
        context: &mut Context,
    ) {
        if let Some(found) = reviewer.to_keep() {
            // More closer looks mustn't bring back a mistake that the visitor has removed.
            if mine != self.mine || found.appraisals.len() > self.review.appraisals.len() {
                let of = |mine: Option<Mine>| {
                    mine.and_then(Mine::colour)
                        .into_iter()
                        .flat_map(|side| reviewer.to_practise(side, None))
                        .take(PRACTISED)
                };
                if mine != self.mine {
                    of(self.mine).for_each(|mistake| mistake.forget(context));
                }
                let recall = Recall {
                    due,
                    ..Recall::default()
                };
                of(mine).for_each(|mistake| Mistake { recall, ..mistake }.keep(context));
            }
            self.review = found;
        }
        self.mine = mine;
        if let Some((name, mut kept)) = self.kept(context.store) {
            (kept.game.review, kept.game.mine) = (self.review.clone(), mine);
            context.keep(&name, &kept);
        }
    }
}
