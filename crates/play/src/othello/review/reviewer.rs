//! Has a game's positions appraised: all of them roughly, then the last ones proven, then the rest refined.
//! Last, each move that seems to be a mistake gets a closer look.

use std::cmp::Reverse;
use std::rc::Rc;

use asobiba_protocol::othello_study::{Probe, Reach, Survey};
use asobiba_rules::Game;
use asobiba_rules::othello::{Colour, Judgement, Position, Square};

use super::appraisal::{Value, is_suspect};
use super::knowledge::Knowledge;
use super::{KeptReview, Story};
use crate::othello::coach::is_open;
use crate::othello::{Advice, GameRecord, Line, Theme};

/// A game's review, as far as it has come. Moves are counted from 0.
#[derive(Clone)]
pub struct Reviewer {
    known: Rc<Knowledge>,
    pub line: Rc<Line>,
    /// One for each move. Until the review is complete, any may still change.
    judged: Vec<Option<Judgement>>,
    /// So many first moves were dealt, and are nobody's.
    pub dealt: usize,
    /// So many were dealt or came by a link, before the visitor sat down to the game.
    pub brought: usize,
}

/// What a review says of the first of a player's mistakes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Decided(usize),
    /// The game slipped away, and most went there.
    SlippedAway(usize),
    /// It isn't what decided the game.
    Costliest(usize),
    NoMistake,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Remark {
    /// Counted from 1.
    pub number: usize,
    pub square: Square,
    pub judged: Judgement,
    /// The lead after it is, even if its loss is an estimate.
    pub is_lead_proven: bool,
    /// It was played in place of a move of the game.
    pub is_second_try: bool,
    /// For a mistake, and for any second try.
    pub advice: Option<Advice>,
}

impl Reviewer {
    pub fn new(game: &GameRecord) -> Self {
        let (line, mut known) = (game.line(), Knowledge::default());
        known.recall(&line.states, &game.review);
        let unseated = line.notes.iter().take_while(|seat| seat.is_none()).count();
        Self {
            judged: known.judge_line(&line.states, &line.moves),
            dealt: game.dealt().min(unseated),
            brought: if game.was_played_here() { unseated } else { 0 },
            known: known.into(),
            line: line.into(),
        }
    }

    pub fn hear(&mut self, probe: Probe, survey: &Survey) {
        Rc::make_mut(&mut self.known).hear(probe, survey);
        self.judged = self.known.judge_line(&self.line.states, &self.line.moves);
    }

    /// The most urgent first.
    pub fn wanted(&self) -> Vec<Probe> {
        let (known, line) = (&self.known, &self.line);
        let mut wanted: Vec<_> = line
            .states
            .iter()
            .filter_map(|position| known.next_probe(position))
            .collect();
        // Proofs go backwards, each building on the last, and the refining fills the wait for the longest.
        wanted.sort_by_cached_key(|probe| match probe.reach {
            _ if !known.has_seen(&probe.position) => (0, 0),
            Reach::Proof => (1, probe.position.empties()),
            _ => (2, probe.position.empties()),
        });
        if wanted.is_empty() {
            // A closer look may clear an earlier move too, so they go backwards.
            let looks = |(index, judged): (usize, _)| {
                known.closer_looks(line.states[index], line.moves[index], &judged)
            };
            wanted.extend(self.chosen().rev().flat_map(looks));
        }
        wanted
    }

    /// The proofs that come before the usual ones, the quickest first, and then the closer looks that those call for.
    pub fn wanted_further(&self) -> Vec<Probe> {
        let positions = self.line.states.iter().rev();
        let proofs = Vec::from_iter(positions.filter_map(|it| self.known.further_proof(it)));
        if proofs.is_empty() {
            self.wanted()
        } else {
            proofs
        }
    }

    /// What a remark on the last move of a line that leaves the game needs.
    pub fn wanted_for(&self, tried: &Line) -> Vec<Probe> {
        let aside = &tried.states[tried.shared_with(&self.line.moves) + 1..];
        let wanted: Vec<_> = aside
            .iter()
            .rev()
            .take(2)
            .filter_map(|position| self.known.next_probe(position))
            .collect();
        match (&tried.states[..], self.remark(tried)) {
            ([.., before, _], Some(remark))
                if !aside.is_empty() && wanted.is_empty() && self.known.is_settled(before) =>
            {
                self.known
                    .closer_looks(*before, remark.square, &remark.judged)
            }
            _ => wanted,
        }
    }

    /// `None` for a dealt move, and until it has been looked at.
    pub fn judgement(&self, index: usize) -> Option<Judgement> {
        self.judged
            .get(index)
            .copied()
            .flatten()
            .filter(|_| index >= self.dealt)
    }

    /// The moves that somebody chose, each with its index.
    pub fn chosen(&self) -> impl DoubleEndedIterator<Item = (usize, Judgement)> {
        (0..self.judged.len()).filter_map(|index| Some((index, self.judgement(index)?)))
    }

    /// Black's lead before the first move, which after a handicap or from a set-up board is seldom 0.
    pub fn starting_lead(&self) -> i8 {
        let first = self.judged.first().and_then(Option::as_ref);
        first.map_or(0, |judged| Value::before(judged).black_lead)
    }

    /// Black's lead after each move, as far as it is known.
    pub fn leads(&self) -> Vec<i8> {
        self.judged
            .iter()
            .map_while(Option::as_ref)
            .map(Judgement::black_lead)
            .collect()
    }

    /// How many positions need no more work, either for themselves or for the move made in them, and how many there are.
    pub fn progress(&self) -> (usize, usize) {
        let positions = &self.line.states;
        let appraised = positions
            .iter()
            .filter(|it| self.known.is_settled(it))
            .count();
        let suspects = self.chosen().filter(|(index, judged)| {
            is_suspect(judged) && self.known.is_settled(&positions[*index])
        });
        (appraised - suspects.count(), positions.len())
    }

    pub fn is_complete(&self) -> bool {
        let (settled, total) = self.progress();
        settled == total
    }

    /// `None` until the review is complete.
    pub fn story(&self) -> Option<Story> {
        let whole: Vec<_> = self
            .judged
            .iter()
            .copied()
            .collect::<Option<_>>()
            .filter(|_| self.is_complete())?;
        Some(
            self.line
                .end()
                .outcome()
                .map_or(Story::Unfinished, |_| Story::of(&whole, self.dealt)),
        )
    }

    /// That side's, or else anyone's. The move that the story names comes first. Then come the worst, but those that were
    /// made once the game was decided come last.
    pub fn mistakes(&self, side: Option<Colour>) -> Vec<usize> {
        let key_move = self.story().and_then(Story::key_move);
        let is_own = |index, judged: &Judgement| {
            side.is_none_or(|side| side == judged.mover && index >= self.brought)
        };
        let mut mistakes = Vec::from_iter(self.chosen().filter(|&(index, judged)| {
            (judged.is_mistake() || key_move == Some(index)) && is_own(index, &judged)
        }));
        mistakes.sort_by_cached_key(|&(index, judged)| {
            Reverse((
                key_move == Some(index),
                is_open(judged.best_score, judged.played_score),
                judged.loss(),
            ))
        });
        mistakes.into_iter().map(|(index, _)| index).collect()
    }

    /// `None` until the review is complete.
    pub fn verdict(&self, side: Option<Colour>) -> Option<Verdict> {
        Some(match (self.story()?, self.mistakes(side).first()) {
            (Story::Turned(key), Some(&first)) if key == first => Verdict::Decided(first),
            (Story::SlippedAway(key), Some(&first)) if key == first => Verdict::SlippedAway(first),
            (_, Some(&first)) => Verdict::Costliest(first),
            (_, None) => Verdict::NoMistake,
        })
    }

    /// The lesson that the coach's reason for that mistake belongs to.
    pub(super) fn kind_of(&self, index: usize) -> Option<Theme> {
        self.known
            .advice(
                self.line.states[index],
                self.line.moves[index],
                self.judgement(index)?.best,
            )?
            .reason?
            .theme()
    }

    /// What there is to keep with the game, once the review is complete.
    pub(super) fn to_keep(&self) -> Option<KeptReview> {
        self.is_complete()
            .then(|| self.known.to_keep(&self.line.states))?
    }

    /// The best move in the place of that one.
    pub fn best(&self, index: usize) -> Option<Advice> {
        let position: Position = self.line.states[index];
        Advice::for_best(
            position,
            &self.known.line(position, self.judgement(index)?.best),
        )
    }

    /// On the last move of a line, which may leave the game.
    pub fn remark(&self, shown: &Line) -> Option<Remark> {
        let known = &self.known;
        let (index, fork) = (
            shown.moves.len().checked_sub(1)?,
            shown.shared_with(&self.line.moves),
        );
        let (square, before) = (shown.moves[index], shown.states[index]);
        let is_second_try = index == fork && index < self.line.moves.len();
        let after = known.value(shown.end());
        let is_lead_proven = after.is_some_and(|value| value.is_proven)
            || (index < fork && self.judgement(index + 1).is_some_and(|next| next.exact));
        let judged = match index < fork {
            true => self.judgement(index)?,
            false => known.judge_move(
                before,
                square,
                after?,
                self.judgement(index).filter(|_| is_second_try),
            )?,
        };
        let is_named = judged.is_mistake()
            || judged.changes_result()
            || self.story().and_then(Story::key_move) == Some(index);
        Some(Remark {
            number: index + 1,
            square,
            is_lead_proven: is_lead_proven || judged.exact,
            judged,
            is_second_try,
            advice: match is_second_try {
                true if judged.is_as_good() => {
                    Advice::for_best(before, &known.line(before, square))
                }
                false if !is_named => None,
                _ => known.advice(before, square, judged.best),
            },
        })
    }
}
