//! The lines that the visitor wants to know, and when each comes back.

use std::collections::BTreeSet;

use asobiba_rules::othello::{Colour, Position, Square, Symmetry, transcript};
use serde::{Deserialize, Serialize};

use super::openings_through;
use crate::Recall;
use crate::othello::{KeptGame, moves_text, session_of};
use crate::saves::{Dated, Fact, Merge, Store, Stored, Subject, envelope};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Repertoire {
    pub side: Colour,
    /// Each by the transcript of its moves. It brings the named openings that follow from it.
    pub openings: BTreeSet<String>,
    /// By their names in My games.
    pub studies: BTreeSet<String>,
    /// Lines of those that aren't wanted, by [`DrillLine::name`].
    pub left_out: BTreeSet<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DrillLine {
    /// The visitor's.
    pub side: Colour,
    pub start: Position,
    #[serde(with = "moves_text")]
    pub moves: Vec<Square>,
    /// The name in My games of the study that it is from.
    pub study: Option<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct LineRecall(pub Recall);

impl Default for Repertoire {
    fn default() -> Self {
        Self {
            side: Colour::Black,
            openings: BTreeSet::new(),
            studies: BTreeSet::new(),
            left_out: BTreeSet::new(),
        }
    }
}

impl Repertoire {
    /// Of one of its openings.
    pub fn moves_of(opening: &str) -> Vec<Square> {
        moves_text::read(opening).unwrap_or_default()
    }

    /// Those that are left out too.
    pub fn lines(&self, store: &Store) -> Vec<DrillLine> {
        let line = |start, moves, study| DrillLine {
            side: self.side,
            start,
            moves,
            study,
        };
        let mut named: Vec<Vec<Square>> = (self.openings.iter())
            .filter_map(|moves| moves_text::read(moves))
            .flat_map(|moves| openings_through(session_of(Position::START, &moves).state()))
            .map(|(_, moves)| moves)
            .collect();
        // A line is drilled as part of any that goes on from it.
        named.sort();
        named.reverse();
        named.dedup_by(|shorter, longer| longer.starts_with(shorter));
        let mut lines: Vec<_> = named
            .into_iter()
            .rev()
            .map(|moves| line(Position::START, moves, None))
            .collect();
        for name in &self.studies {
            let Some(KeptGame { game, .. }) = store.load(name) else {
                continue;
            };
            for own in game.tree.lines() {
                if own.states[..own.moves.len()]
                    .iter()
                    .any(|position| position.turn() == self.side)
                {
                    lines.push(line(own.states[0], own.moves, Some(name.clone())));
                }
            }
        }
        lines
    }

    pub fn wanted(&self, store: &Store) -> Vec<DrillLine> {
        let mut lines = self.lines(store);
        lines.retain(|line| !self.left_out.contains(&line.name()));
        lines
    }

    /// A line that was missed comes back after one other. Then come those that are due, and the longest unseen.
    /// Those that were skipped wait behind all the rest.
    pub(super) fn next(
        &self,
        last: Option<&DrillLine>,
        skipped: &[DrillLine],
        store: &Store,
        today: u16,
    ) -> Option<DrillLine> {
        self.wanted(store).into_iter().min_by_key(|line| {
            let recall = line.recall(store);
            let was_missed = recall.run == 0 && recall.misses > 0;
            let place = skipped.iter().position(|skipped| skipped == line);
            (
                Some(line) == last,
                place,
                !was_missed,
                recall.urgency(today),
            )
        })
    }
}

impl DrillLine {
    pub fn name(&self) -> String {
        let content = format!(
            "{} {} {}",
            self.side.name(),
            self.start,
            transcript(&self.moves)
        );
        envelope::fingerprint(&content).to_string()
    }

    /// What its study says of its last move.
    pub fn last_comment(&self, store: &Store) -> Option<String> {
        let KeptGame { game, .. } = store.load(self.study.as_ref()?)?;
        Some(game.comment(&self.moves).into())
    }

    pub fn recall(&self, store: &Store) -> Recall {
        store.load::<LineRecall>(&self.name()).unwrap_or_default().0
    }

    /// After so many moves it reaches that position, in any symmetry.
    pub(super) fn reaches(&self, position: &Position, moves: usize) -> bool {
        let reached = |moves| Symmetry::canonical(session_of(self.start, moves).state());
        self.moves
            .get(..moves)
            .is_some_and(|moves| reached(moves) == Symmetry::canonical(position))
    }
}

impl Stored for LineRecall {
    const KIND: &'static str = "othello-line";

    fn subject(_: &str) -> Subject {
        Subject::OthelloExercise
    }

    fn facts(&self) -> Vec<Fact> {
        vec![Fact::Day(self.0.due)]
    }

    fn merge(ours: &Dated<Self>, theirs: &Dated<Self>) -> Merge {
        Merge::later(ours, theirs)
    }
}
