//! The winners of every round, as a table.

use asobiba_rules::bingo::places;

use super::{Award, Round, Rounds};
use crate::bingo::{CardNumber, Design};

/// One card's win.
#[derive(Clone, Debug, PartialEq)]
pub struct Outcome<'a> {
    pub round: usize,
    pub pattern: Design,
    pub card: CardNumber,
    /// Its place and the call that it won on. `None` for a prize whose win a correction took away.
    pub standing: Option<(usize, u16)>,
    pub award: Option<&'a Award>,
}

/// In the order in which each was first won.
pub(super) fn patterns_won(round: &Round) -> Vec<Design> {
    let mut patterns = Vec::new();
    for &(pattern, _) in round.claims() {
        if !patterns.contains(&pattern) {
            patterns.push(pattern);
        }
    }
    patterns
}

impl Rounds {
    pub fn patterns_won(&self) -> Vec<Design> {
        patterns_won(&self.round)
    }

    /// Tied cards are in the order of their prizes.
    pub fn outcomes(&self) -> Vec<Outcome<'_>> {
        let mut outcomes = Vec::new();
        for (number, round) in self.numbered() {
            for pattern in patterns_won(round) {
                let award = |card| self.award_for(number, pattern, card);
                for mut place in places(&round.winners(pattern)) {
                    place
                        .cards
                        .sort_by_cached_key(|&card| award(card).unwrap_or(usize::MAX));
                    outcomes.extend(place.cards.iter().map(|&card| Outcome {
                        round: number,
                        pattern,
                        card,
                        standing: Some((place.rank, place.call)),
                        award: award(card).map(|place| &self.awards[place]),
                    }));
                }
            }
        }
        for award in &self.awards {
            for &card in &award.cards {
                if !outcomes
                    .iter()
                    .any(|won| won.card == card && won.award == Some(award))
                {
                    let (round, pattern, award) = (award.round, award.pattern, Some(award));
                    outcomes.push(Outcome {
                        round,
                        pattern,
                        card,
                        standing: None,
                        award,
                    });
                }
            }
        }
        outcomes.sort_by_key(|outcome| outcome.round);
        outcomes
    }
}
