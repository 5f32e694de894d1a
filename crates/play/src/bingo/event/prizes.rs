//! Who has had a prize, and who is next.

use asobiba_rules::Dice;
use asobiba_rules::bingo::{Place, places};
use serde::{Deserialize, Serialize};

use super::{Event, Rounds};
use crate::bingo::{CardNumber, Design};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Award {
    /// From 1.
    pub round: usize,
    pub pattern: Design,
    /// Several share it.
    pub cards: Vec<CardNumber>,
    /// The tied cards that it was drawn among, if it was.
    pub among: Vec<CardNumber>,
    /// `None` once the list has run out, or if there is none.
    pub prize: Option<String>,
}

impl Event {
    /// The places in the list of the prizes that those awards took.
    pub(crate) fn taken_by<'a>(&self, awards: impl Iterator<Item = &'a Award>) -> Vec<usize> {
        let mut taken = Vec::new();
        for name in awards.filter_map(|award| award.prize.as_ref()) {
            let mut items = self.prizes.items.iter().enumerate();
            let place = items.position(|(place, item)| item == name && !taken.contains(&place));
            taken.extend(place);
        }
        taken
    }

    pub fn prizes_left(&self) -> Vec<String> {
        let (taken, items) = (
            self.taken_by(self.awards()),
            self.prizes.items.iter().enumerate(),
        );
        items
            .filter(|(place, _)| !taken.contains(place))
            .map(|(_, item)| item.clone())
            .collect()
    }

    /// Prizes that were given, and are no longer on the list as they were written.
    pub fn unlisted_prizes(&self) -> Vec<&String> {
        let given = self.awards().filter_map(|award| award.prize.as_ref());
        given
            .filter(|prize| !self.prizes.items.contains(prize))
            .collect()
    }

    /// To the winners who are next in that set. Says whether anyone was. Those who lose a draw are next in line.
    pub(crate) fn give_prize(&mut self, set: usize, is_shared: bool, dice: &mut impl Dice) -> bool {
        let left = self.prizes_left();
        let rounds = &mut self.sets[set].rounds;
        let Some(Place { cards: tied, .. }) = rounds.next_in_line() else {
            return false;
        };
        let (cards, among) = match is_shared || tied.len() == 1 {
            true => (tied, Vec::new()),
            false => (vec![tied[dice.below(tied.len())]], tied),
        };
        let place = if self.prizes.by_draw {
            dice.below(left.len())
        } else {
            0
        };
        let (round, pattern) = (rounds.round_number(), rounds.round.pattern);
        rounds.awards.push(Award {
            round,
            pattern,
            cards,
            among,
            prize: left.get(place).cloned(),
        });
        true
    }
}

impl Rounds {
    pub(crate) fn award_for(
        &self,
        round: usize,
        pattern: Design,
        card: CardNumber,
    ) -> Option<usize> {
        let is_its = |award: &Award| {
            (award.round, award.pattern) == (round, pattern) && award.cards.contains(&card)
        };
        self.awards.iter().position(is_its)
    }

    /// The earliest winners of the pattern in play who have had nothing for it. Several are tied.
    pub fn next_in_line(&self) -> Option<Place> {
        let pattern = self.round.pattern;
        let mut wins = self.round.winners(pattern);
        wins.retain(|win| {
            self.award_for(self.round_number(), pattern, win.card)
                .is_none()
        });
        let first = wins.iter().map(|win| win.call).min()?;
        wins.retain(|win| win.call == first);
        places(&wins).pop()
    }

    /// The round's winners, of any pattern, who have had nothing for their win.
    pub fn without_prize(&self) -> Vec<CardNumber> {
        let claims = self.round.claims().iter();
        let waiting = claims.filter(|(pattern, win)| {
            self.award_for(self.round_number(), *pattern, win.card)
                .is_none()
        });
        waiting.map(|(_, win)| win.card).collect()
    }

    /// A correction may have taken its win away. The prize stays given until the host takes it back.
    pub fn is_earned(&self, award: &Award) -> bool {
        let round = self.numbered().find(|&(number, _)| number == award.round);
        round.is_some_and(|(_, round)| {
            award
                .cards
                .iter()
                .all(|&card| round.has_winner(award.pattern, card))
        })
    }
}
