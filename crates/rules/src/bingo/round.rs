use std::collections::BTreeMap;
use std::str::FromStr;
use std::{fmt, mem};

use super::{AnswerKey, Ball, CardNumber, Deck, Design, Face, LONGEST_RUN, WordList, scanned};
use crate::Malformed;
use crate::text::serde_as_text;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadCall {
    #[error("there is no such ball")]
    Unknown,
    #[error("that ball is already out")]
    Repeat,
}

/// A card, by its number, and the call on which it won.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Win {
    pub card: CardNumber,
    pub call: u16,
}

/// The cards that won on one call. After two tied for rank 1 comes rank 3.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    pub rank: usize,
    pub call: u16,
    pub cards: Vec<CardNumber>,
}

/// The order of winners, earliest first.
pub fn places(wins: &[Win]) -> Vec<Place> {
    let mut cards_by_call = BTreeMap::<u16, Vec<CardNumber>>::new();
    for win in wins {
        cards_by_call.entry(win.call).or_default().push(win.card);
    }
    let mut next_rank = 1;
    let place = |(call, cards): (u16, Vec<CardNumber>)| {
        let rank = next_rank;
        next_rank += cards.len();
        Place { rank, call, cards }
    };
    cards_by_call.into_iter().map(place).collect()
}

/// The caller's record: the calls so far, the pattern in play and the claims found true.
/// Its text is `balls;pattern;calls;claims`, a claim being `pattern:card:call`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    pub pattern: Design,
    balls: Ball,
    calls: Vec<Ball>,
    claims: Vec<(Design, Win)>,
}

impl Round {
    pub fn new(deck: Deck) -> Self {
        Self::with_balls(deck.balls())
    }

    /// It checks the calls by replaying them.
    fn read(text: &str) -> Result<Self, Malformed> {
        let number = |text: &str| text.parse::<u16>().or(Err(Malformed));
        let [balls, pattern, calls, claims] = text.split(';').collect::<Vec<_>>()[..] else {
            return Err(Malformed);
        };
        let mut round = Self::with_balls(number(balls)?);
        if usize::from(round.balls) > WordList::MOST_ENTRIES {
            return Err(Malformed);
        }
        round.pattern = pattern.parse().or(Err(Malformed))?;
        for ball in calls.split_ascii_whitespace() {
            round.call(number(ball)?).or(Err(Malformed))?;
        }
        for claim in claims.split_ascii_whitespace() {
            let [pattern, card, call] = claim.split(':').collect::<Vec<_>>()[..] else {
                return Err(Malformed);
            };
            let (card, call) = (card.parse().or(Err(Malformed))?, number(call)?);
            if !round.admit(pattern.parse().or(Err(Malformed))?, Win { card, call }) {
                return Err(Malformed);
            }
        }
        Ok(round)
    }

    fn with_balls(balls: Ball) -> Self {
        Self {
            pattern: Design::default(),
            balls,
            calls: Vec::new(),
            claims: Vec::new(),
        }
    }

    pub fn calls(&self) -> &[Ball] {
        &self.calls
    }

    /// # Errors
    /// The ball isn't in the cage; nothing changes.
    pub fn call(&mut self, ball: Ball) -> Result<(), BadCall> {
        self.check_in_cage(ball)?;
        self.calls.push(ball);
        Ok(())
    }

    fn check_in_cage(&self, ball: Ball) -> Result<(), BadCall> {
        if !(1..=self.balls).contains(&ball) {
            return Err(BadCall::Unknown);
        }
        if self.calls.contains(&ball) {
            return Err(BadCall::Repeat);
        }
        Ok(())
    }

    /// Puts `right` in the place of the call of `wrong`, or with `None` strikes that call out.
    ///
    /// Every claim is then checked again, against the face that `face_of` gives for its card.
    /// One that is no longer true is dropped, and so is one whose card isn't there.
    ///
    /// # Errors
    /// `wrong` wasn't called, or `right` isn't in the cage; nothing changes.
    pub fn correct(
        &mut self,
        wrong: Ball,
        right: Option<Ball>,
        face_of: impl Fn(CardNumber) -> Option<Face>,
        key: &AnswerKey,
    ) -> Result<(), BadCall> {
        let place = self.calls.iter().position(|&ball| ball == wrong);
        let place = place.ok_or(BadCall::Unknown)?;
        right.map_or(Ok(()), |ball| self.check_in_cage(ball))?;
        self.calls.splice(place..=place, right);

        let turns = key.turns(&self.calls);
        for (pattern, Win { card, .. }) in mem::take(&mut self.claims) {
            if let Some(call) =
                face_of(card).and_then(|face| pattern.goal(&face).won_on(&face, &turns))
            {
                self.admit(pattern, Win { card, call });
            }
        }
        Ok(())
    }

    /// Puts the last ball back in the cage, and drops the wins that it made.
    pub fn take_back(&mut self) {
        self.calls.pop();
        let calls = self.calls.len();
        self.claims
            .retain(|(_, win)| usize::from(win.call) <= calls);
    }

    /// Empties the calls and the winners, and keeps the pattern.
    pub fn start_over(&mut self) {
        self.calls.clear();
        self.claims.clear();
    }

    /// Adds the card to the winners of that pattern, if it has won and isn't among them.
    pub fn claim(&mut self, pattern: Design, card: CardNumber, face: &Face, key: &AnswerKey) {
        let won_on = pattern.goal(face).won_on(face, &key.turns(&self.calls));
        if let Some(call) = won_on.filter(|_| !self.has_winner(pattern, card)) {
            self.admit(pattern, Win { card, call });
        }
    }

    pub fn has_winner(&self, pattern: Design, card: CardNumber) -> bool {
        (self.claims.iter()).any(|claim| (claim.0, claim.1.card) == (pattern, card))
    }

    /// Moves each win back to the call that made it, if it was judged by a key that marked fewer cells.
    pub fn backdate_wins(&mut self, face_of: impl Fn(CardNumber) -> Option<Face>, key: &AnswerKey) {
        let turns = key.turns(&self.calls);
        for (pattern, win) in &mut self.claims {
            let call = face_of(win.card).and_then(|face| pattern.goal(&face).won_on(&face, &turns));
            win.call = win.call.min(call.unwrap_or(win.call));
        }
    }

    /// Takes the card off the winners of that pattern. It may claim again.
    pub fn withdraw(&mut self, pattern: Design, card: CardNumber) {
        self.claims
            .retain(|claim| (claim.0, claim.1.card) != (pattern, card));
    }

    fn admit(&mut self, pattern: Design, win: Win) -> bool {
        let possible = ((1..=LONGEST_RUN.into()).contains(&win.card) || scanned::holds(win.card))
            && (1..=self.calls.len()).contains(&win.call.into())
            && !self.claims.contains(&(pattern, win));
        if possible {
            self.claims.push((pattern, win));
        }
        possible
    }

    /// Those of every pattern, in the order in which they were claimed.
    pub fn claims(&self) -> &[(Design, Win)] {
        &self.claims
    }

    /// In the order in which they were claimed.
    pub fn winners(&self, pattern: Design) -> Vec<Win> {
        let claims = self.claims.iter().filter(|claim| claim.0 == pattern);
        claims.map(|claim| claim.1).collect()
    }
}

impl fmt::Display for Round {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let gap = |index| if index == 0 { "" } else { " " };
        write!(f, "{};{};", self.balls, self.pattern)?;
        for (index, ball) in self.calls.iter().enumerate() {
            write!(f, "{}{ball}", gap(index))?;
        }
        f.write_str(";")?;
        for (index, (pattern, win)) in self.claims.iter().enumerate() {
            write!(f, "{}{pattern}:{}:{}", gap(index), win.card, win.call)?;
        }
        Ok(())
    }
}

impl FromStr for Round {
    type Err = Malformed;

    fn from_str(text: &str) -> Result<Self, Malformed> {
        Self::read(text)
    }
}

serde_as_text!(Round);
