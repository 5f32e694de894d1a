//! Who is close, and who has won.

use asobiba_rules::bingo::{AnswerKey, Ball, Face, Standing, Win};
use serde::{Deserialize, Serialize};

use super::event::Round;
use super::{CardNumber, Hall};
use crate::bingo::Marking;

/// The answer to a shout of Bingo.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Verdict {
    pub card: CardNumber,
    /// With the called cells marked.
    pub marking: Marking,
    pub finding: Finding,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Finding {
    /// The ball is one of the card's that the call marked.
    Won {
        call: u16,
        ball: Ball,
    },
    OneShort,
    FarOff,
}

impl Hall {
    /// How many cards in play one more call could make win.
    pub(super) fn at_reach_after(&self, calls: &[Ball]) -> usize {
        let (goal, key) = (
            self.round().pattern.goal(&self.first_face()),
            self.answer_key(),
        );
        let (turns, is_plain) = (key.turns(calls), key.is_plain());
        // Looking for calls with several answers would take most of the time.
        let standing = |face: &Face| match is_plain {
            true => goal.standing(face.marks(&turns)),
            false => key.standing(&goal, face, &turns),
        };
        let cards = self.cards_in_play().chain(self.stand_ins());
        cards
            .filter(|(_, face)| standing(face) == Some(Standing::Reach))
            .count()
    }

    /// Of the cards that are known to be in play, for the pattern in play, claimed or not.
    pub fn every_win(&self) -> Vec<Win> {
        let (goal, turns) = (self.round().pattern.goal(&self.first_face()), self.turns());
        let win = |(card, face)| goal.won_on(face, &turns).map(|call| Win { card, call });
        self.cards_in_play().filter_map(win).collect()
    }

    /// How many cards in play had won by that call, and haven't been checked.
    pub fn unclaimed_by(&self, call: u16) -> usize {
        let (round, calls) = (self.round(), self.round().calls());
        let (goal, turns) = (
            round.pattern.goal(&self.first_face()),
            self.answer_key()
                .turns(&calls[..calls.len().min(call.into())]),
        );
        let won = self
            .cards_in_play()
            .filter(|(_, face)| goal.standing(face.marks(&turns)) == Some(Standing::Bingo));
        let is_checked = |card| {
            round.has_winner(round.pattern, card)
                || self.rounds().withdrawn.contains(&(round.pattern, card))
        };
        won.filter(|&(card, _)| !is_checked(card)).count()
    }

    /// `None` unless the card is one of the event's.
    pub fn verdict_on(&self, card: CardNumber) -> Option<Verdict> {
        let face = self.has_card(card).then(|| self.face(card))??;
        Some(Verdict::on(card, face, self.round(), self.answer_key()))
    }
}

impl Verdict {
    pub fn has_won(&self) -> bool {
        matches!(self.finding, Finding::Won { .. })
    }

    fn on(card: CardNumber, face: Face, round: &Round, key: &AnswerKey) -> Self {
        let (pattern, turns) = (round.pattern, key.turns(round.calls()));
        let marks = face.marks(&turns);
        let marking = Marking {
            face,
            marks,
            pattern,
        };
        let goal = pattern.goal(&face);
        let won = goal.won_on(&face, &turns).and_then(|call| {
            let ball = *face
                .cells()
                .iter()
                .find(|&&ball| turns.of(ball) == Some(call))?;
            Some(Finding::Won { call, ball })
        });
        let finding = won.unwrap_or_else(|| match key.standing(&goal, &face, &turns) {
            Some(Standing::Reach) => Finding::OneShort,
            _ => Finding::FarOff,
        });
        Self {
            card,
            marking,
            finding,
        }
    }
}
