//! From an event to its broadcast.

use std::rc::Rc;

use asobiba_rules::bingo::{Ball, Face};

use super::{Act, Broadcast, Call, Ceremony, Checked, Person, Programme, State};
use crate::bingo::event::{Award, Event, MOST_GUESTS, Scene};
use crate::bingo::{CardNumber, Finding, Hall, Pack, Prompts};

// These keep a state within one message.
const QUESTIONS_KEPT: usize = 20;
const MOST_ON_STAGE: usize = 24;
const WINNERS_SHOWN: usize = 5;

impl Programme {
    pub(crate) fn of(event: &Event, pack: &Pack, is_quiz: bool) -> Self {
        let prompts = if pack.has_questions() {
            Prompts::default()
        } else {
            pack.prompts.clone()
        };
        Self {
            title: event.form.title(),
            pack: Pack {
                set: pack.set.clone(),
                cards: 1,
                prompts,
            },
            is_quiz,
            prizes: event
                .prizes
                .items
                .iter()
                .map(|name| event.prizes.named(name))
                .collect(),
            address: event.form.address.clone(),
        }
    }
}

impl Hall {
    /// `is_playing` says that the scene has yet to reach its end, and so must not give that away.
    pub fn broadcast(&self, is_playing: bool) -> Broadcast {
        let (rounds, event, act) = (self.rounds(), self.event(), self.act());
        let is_playing = is_playing && act.length_ms() > 0;
        let calls = self.round().calls();
        let calls = &calls[..calls
            .len()
            .saturating_sub((is_playing && act == Act::Draw).into())];

        let mut wins = self.round().winners(self.round().pattern);
        wins.retain(|win| !is_playing || rounds.scene != Scene::Check(win.card));
        let mut winners = Vec::new();
        // Thousands may have won, and sorting them all would hold up a call.
        while winners.len() < WINNERS_SHOWN
            && let Some(first) = (0..wins.len()).min_by_key(|&place| wins[place].call)
        {
            winners.push(self.person(wins.remove(first).card));
        }
        let state = State {
            began: rounds.began,
            round: rounds.round_number(),
            pattern: self.round().pattern,
            calls: (0..calls.len())
                .map(|place| self.public_call(place))
                .collect(),
            nickname: calls
                .last()
                .and_then(|&ball| self.nickname(ball))
                .map(String::from),
            act,
            since: rounds.scene_at,
            is_playing,
            at_reach: self.at_reach_after(calls),
            is_estimate: self.is_count_an_estimate(),
            guests: event.guests.playing().count(),
            is_full: event.guests.list.len() >= MOST_GUESTS,
            invitation: self.invitation(),
            may_auto_mark: event.guests.may_auto_mark,
            given: event.taken_by(self.settled_awards(is_playing)),
            winners,
        };
        Broadcast {
            programme: Rc::clone(&self.programme),
            state: state.into(),
        }
    }

    /// Without one whose draw is still being shown.
    pub(crate) fn settled_awards(&self, is_playing: bool) -> impl Iterator<Item = &Award> {
        let spinning = self
            .rounds()
            .awards
            .last()
            .filter(|_| is_playing && self.rounds().scene == Scene::Prize);
        self.event()
            .awards()
            .filter(move |&award| spinning.is_none_or(|spinning| !std::ptr::eq(spinning, award)))
    }

    /// How many of the round's calls the room knows the cells of.
    fn answered(&self) -> usize {
        if self.is_quiz() {
            self.rounds().answered
        } else {
            usize::MAX
        }
    }

    fn public_call(&self, place: usize) -> Call {
        let (calls, is_answered) = (self.round().calls(), place < self.answered());
        let ball = calls[place];
        let others = self
            .answer_key()
            .answers(ball)
            .iter()
            .copied()
            .filter(|&other| other != ball);
        let is_shown =
            place + QUESTIONS_KEPT >= calls.len() && (is_answered || !self.hides_words());
        Call {
            balls: [ball]
                .into_iter()
                .chain(others)
                .filter(|_| is_answered)
                .collect(),
            question: self.question(ball).filter(|_| is_shown).map(String::from),
        }
    }

    fn person(&self, card: CardNumber) -> Person {
        Person {
            card,
            name: self.name_of(card).into(),
        }
    }

    pub fn act(&self) -> Act {
        let act = match self.rounds().scene {
            Scene::Rest => None,
            Scene::Draw => Some(Act::Draw),
            Scene::Check(card) => self.checked(card).map(Act::Check),
            Scene::Prize => self
                .rounds()
                .awards
                .last()
                .map(|award| Act::Prize(self.ceremony(award))),
            Scene::Invitation => self.invitation().map(|_| Act::Invitation),
            Scene::Gallery => Some(Act::Gallery),
        };
        act.unwrap_or(Act::Rest)
    }

    /// A false claim shows no answer that is still open.
    fn checked(&self, card: CardNumber) -> Option<Checked> {
        let (verdict, turns) = (self.verdict_on(card)?, self.turns());
        let (won_on, last) = match verdict.finding {
            Finding::Won { call, .. } => (call, usize::MAX),
            _ => (u16::MAX, self.answered()),
        };
        let cells = verdict.marking.face.cells().to_vec();
        let is_marked = |&ball: &Ball| {
            ball != Face::FREE && turns.of(ball).is_some_and(|turn| usize::from(turn) <= last)
        };
        let mut marked = Vec::from_iter(cells.iter().copied().filter(is_marked));
        marked.sort_by_cached_key(|&ball| turns.of(ball));
        let building = marked
            .iter()
            .filter(|&&ball| turns.of(ball) <= Some(won_on))
            .count();
        Some(Checked {
            holder: self.person(card),
            cells,
            marked,
            building,
            finding: verdict.finding,
        })
    }

    fn ceremony(&self, award: &Award) -> Ceremony {
        let people = |cards: &[CardNumber]| {
            cards
                .iter()
                .take(MOST_ON_STAGE)
                .map(|&card| self.person(card))
                .collect()
        };
        let winner = award
            .among
            .iter()
            .position(|card| award.cards.contains(card))
            .unwrap_or_default();
        let among = &award.among[(winner / MOST_ON_STAGE * MOST_ON_STAGE)
            .min(award.among.len().saturating_sub(MOST_ON_STAGE))..];
        let prizes = &self.event().prizes;
        let has_rivals = |name: &String| {
            prizes.items.contains(name)
                && self.event().prizes_left().iter().any(|other| other != name)
        };
        Ceremony {
            winners: (
                people(&award.cards),
                award.cards.len().saturating_sub(MOST_ON_STAGE),
            ),
            among: people(among),
            prize: award.prize.as_ref().map(|name| prizes.named(name)),
            is_drawn: prizes.by_draw && award.prize.as_ref().is_some_and(has_rivals),
        }
    }
}
