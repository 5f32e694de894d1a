//! All that has happened with one set: its rounds, the prizes that they gave and what is on show.

use std::collections::BTreeMap;

pub use asobiba_rules::bingo::Round;
use asobiba_rules::bingo::{AnswerKey, Deck, Face};
use serde::{Deserialize, Serialize};

use super::Award;
use crate::bingo::{CardNumber, Design};

/// Of a guest or a winner, in characters.
pub const LONGEST_NAME: usize = 40;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Rounds {
    pub round: Round,
    #[serde(default)]
    pub earlier_rounds: Vec<Round>,
    #[serde(default)]
    pub awards: Vec<Award>,
    /// By card, as the host typed them.
    #[serde(default)]
    pub names: BTreeMap<CardNumber, String>,
    /// Tells the round from every other, even one that was started over, so that phones know to clear their marks.
    #[serde(default)]
    pub began: u64,
    /// How many of the round's calls have had their answers or their hidden words shown.
    #[serde(default)]
    pub answered: usize,
    /// The round's wins that a correction took away, each with the call that had made it.
    #[serde(default)]
    pub(crate) lapsed: Vec<(Design, CardNumber, u16)>,
    /// The cards that the host took off the round's winners.
    #[serde(default)]
    pub(crate) withdrawn: Vec<(Design, CardNumber)>,
    #[serde(default)]
    pub scene: Scene,
    /// When the scene began, so that every window shows the same moment of it.
    #[serde(default)]
    pub scene_at: u64,
    /// A real cage's ball was entered while a prize was being drawn, and has yet to take the stage.
    #[serde(default)]
    pub(crate) is_ball_waiting: bool,
}

/// What is on show. Every result is settled and saved before its show begins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Scene {
    #[default]
    Rest,
    /// A drum roll, and then the latest ball.
    Draw,
    Check(CardNumber),
    /// The latest award.
    Prize,
    /// The code to join by.
    Invitation,
    /// The prizes that are left.
    Gallery,
}

impl Rounds {
    pub(super) fn new(deck: Deck) -> Self {
        Self {
            round: Round::new(deck),
            earlier_rounds: Vec::new(),
            awards: Vec::new(),
            names: BTreeMap::new(),
            began: 0,
            answered: 0,
            lapsed: Vec::new(),
            withdrawn: Vec::new(),
            scene: Scene::Rest,
            scene_at: 0,
            is_ball_waiting: false,
        }
    }

    /// From 1.
    pub fn round_number(&self) -> usize {
        self.earlier_rounds.len() + 1
    }

    /// Of every round.
    pub fn all_calls(&self) -> usize {
        self.numbered().map(|(_, round)| round.calls().len()).sum()
    }

    /// Each with its number.
    pub(super) fn numbered(&self) -> impl Iterator<Item = (usize, &Round)> {
        (1..).zip(self.earlier_rounds.iter().chain([&self.round]))
    }

    pub(crate) fn next_round(&mut self) {
        self.earlier_rounds.push(self.round.clone());
    }

    /// The prizes that the round gave go back on the list.
    pub(crate) fn start_over(&mut self) {
        let number = self.round_number();
        self.awards.retain(|award| award.round != number);
    }

    /// As after a rehearsal.
    pub(crate) fn erase_all(&mut self) {
        self.earlier_rounds.clear();
        self.awards.clear();
        self.names.clear();
    }

    /// Follows each of those three. The pattern stays.
    pub(crate) fn empty_round(&mut self, now: u64) {
        self.round.start_over();
        self.lapsed.clear();
        self.withdrawn.clear();
        (self.began, self.answered) = (now.max(self.began + 1), 0);
    }

    /// Changes the calls. A card needn't be checked again if that gives back a win that an earlier change took away,
    /// nor if it has had a prize and wins once more.
    pub(crate) fn change_calls(
        &mut self,
        change: impl FnOnce(&mut Round),
        face_of: impl Fn(CardNumber) -> Option<Face>,
        key: &AnswerKey,
    ) {
        let before = self.round.claims().to_vec();
        change(&mut self.round);
        if before.len() > self.round.claims().len() {
            let lost = before
                .iter()
                .filter(|(pattern, win)| !self.round.has_winner(*pattern, win.card));
            self.lapsed
                .extend(lost.map(|&(pattern, win)| (pattern, win.card, win.call)));
        }
        let (number, turns) = (self.round_number(), key.turns(self.round.calls()));
        let awards = self.awards.iter().filter(|award| award.round == number);
        let awarded = awards.flat_map(|award| {
            award
                .cards
                .iter()
                .map(|&card| (award.pattern, card, u16::MAX))
        });
        // A call that was struck out comes back last, so the win may be one call later than it was.
        for (pattern, card, call) in self
            .lapsed
            .iter()
            .map(|&(pattern, card, call)| (pattern, card, call + 1))
            .chain(awarded)
        {
            if !self.withdrawn.contains(&(pattern, card))
                && let Some(face) = face_of(card)
                && pattern
                    .goal(&face)
                    .won_on(&face, &turns)
                    .is_some_and(|won_on| won_on <= call)
            {
                self.round.claim(pattern, card, &face, key);
            }
        }
        self.lapsed
            .retain(|&(pattern, card, _)| !self.round.has_winner(pattern, card));
    }

    pub(crate) fn withdraw(&mut self, pattern: Design, card: CardNumber) {
        if self.round.has_winner(pattern, card) {
            self.round.withdraw(pattern, card);
            self.withdrawn.push((pattern, card));
        }
    }

    pub(super) fn carries_on(&self, earlier: &Self) -> bool {
        // A win's call follows from the calls.
        let winners = |round: &Round| {
            Vec::from_iter(
                round
                    .claims()
                    .iter()
                    .map(|(pattern, win)| (*pattern, win.card)),
            )
        };
        let goes_on = |((_, round), (_, before)): ((_, &Round), (_, &Round))| {
            round.calls().starts_with(before.calls())
                && winners(round).starts_with(&winners(before))
        };
        self.round_number() >= earlier.round_number()
            && self.numbered().zip(earlier.numbered()).all(goes_on)
            && self.awards.starts_with(&earlier.awards)
            && (earlier.names.iter()).all(|(card, name)| self.names.get(card) == Some(name))
    }
}
