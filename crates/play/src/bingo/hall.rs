//! An event as it stands with one of its sets: the cards in play, and what each call means. It changes nothing.

use std::rc::Rc;

use asobiba_rules::bingo::{AnswerKey, Ball, Face, Turns, scanned};

use super::broadcast::{Invitation, Programme};
use super::event::{Event, Place, Room, Round, Rounds};
use super::{CardNumber, Kind, Pack, nicknames};

/// Cards are dealt ahead by so many, so that each arrival doesn't deal them all again.
const DEALT_AHEAD: u16 = 250;

#[derive(Clone, Debug)]
pub struct Hall {
    pub(super) event: Event,
    /// The set's place in the event.
    pub(super) set: usize,
    pack: Pack,
    /// From card 1.
    run: Rc<[Face]>,
    /// That of the round with that number.
    key: (usize, Rc<AnswerKey>),
    pub(super) programme: Rc<Programme>,
    has_relay: bool,
}

impl Hall {
    pub fn new(event: Event, pack: &Pack, has_relay: bool) -> Self {
        let mut hall = Self {
            programme: Programme::of(&event, pack, false).into(),
            event: Event::default(),
            set: 0,
            pack: pack.clone(),
            run: Rc::default(),
            key: (1, pack.answer_key(1).into()),
            has_relay,
        };
        hall.follow(event);
        hall
    }

    /// Goes on from a later state of the event.
    pub fn follow(&mut self, event: Event) {
        self.event = event;
        self.set = self.event.use_set(&self.pack);
        self.refresh();
        // An early release counted one answer to each question.
        if self.pack.has_questions() {
            let mut round = self.round().clone();
            round.backdate_wins(|card| self.face(card), self.answer_key());
            self.rounds_mut().round = round;
        }
    }

    /// Works out again what follows from the event, where that has changed.
    pub(super) fn refresh(&mut self) {
        let (pack, round) = (
            self.event.sets[self.set]
                .pack
                .as_ref()
                .unwrap_or(&self.pack),
            self.rounds().round_number(),
        );
        if *pack != self.pack || round != self.key.0 {
            (self.pack, self.key) = (pack.clone(), (round, pack.answer_key(round).into()));
        }
        let seated = self.event.room.as_ref().map_or(0, |room| {
            room.first_card + self.event.guests.list.len() as u16
        });
        let needed = self.most_cards().max(seated);
        if usize::from(needed) > self.run.len() {
            self.run = self
                .pack
                .set
                .faces(needed.next_multiple_of(DEALT_AHEAD))
                .into();
        }
        let programme = Programme::of(&self.event, &self.pack, self.is_quiz());
        if programme != *self.programme {
            self.programme = programme.into();
        }
    }

    pub fn event(&self) -> &Event {
        &self.event
    }

    pub fn pack(&self) -> &Pack {
        &self.pack
    }

    pub fn kind(&self) -> &Kind {
        &self.pack.set.kind
    }

    pub fn rounds(&self) -> &Rounds {
        &self.event.sets[self.set].rounds
    }

    pub(super) fn rounds_mut(&mut self) -> &mut Rounds {
        &mut self.event.sets[self.set].rounds
    }

    pub fn round(&self) -> &Round {
        &self.rounds().round
    }

    pub fn answer_key(&self) -> &Rc<AnswerKey> {
        &self.key.1
    }

    pub fn turns(&self) -> Turns {
        self.answer_key().turns(self.round().calls())
    }

    /// The site has a relay, and the host hasn't chosen to do without.
    pub fn can_go_live(&self) -> bool {
        self.has_relay && !self.event.calling.without_relay
    }

    /// `None` until it is opened.
    pub fn room(&self) -> Option<&Room> {
        self.event.room.as_ref().filter(|_| self.can_go_live())
    }

    pub fn invitation(&self) -> Option<Invitation> {
        let can_scan = self.event.has_phones()
            && !self.can_go_live()
            && !matches!(self.kind(), Kind::Pictures(_));
        self.room()
            .map(|room| Invitation::Room(room.code))
            .or(can_scan.then_some(Invitation::Scan))
    }

    /// As the host has counted them.
    pub fn cards(&self) -> u16 {
        self.event.form.read_cards().unwrap_or(self.pack.cards)
    }

    /// Any card up to this may have been printed.
    pub fn most_cards(&self) -> u16 {
        self.cards()
            .max(self.pack.cards)
            .min(self.event.last_for_paper())
    }

    pub fn on_paper(&self) -> u16 {
        self.event.on_paper(self.cards())
    }

    pub fn has_card(&self, card: CardNumber) -> bool {
        match self.event.guests.holder_of(card) {
            Some(guest) if card > self.most_cards().into() => guest.place == Place::Playing,
            _ => (1..=self.most_cards().into()).contains(&card) || scanned::holds(card),
        }
    }

    /// Any of the set's cards, for their size and their free centre.
    pub fn first_face(&self) -> Face {
        self.run[0]
    }

    pub fn face(&self, card: CardNumber) -> Option<Face> {
        self.dealt(card)
            .map(|(_, face)| *face)
            .or_else(|| self.pack.set.face(card))
    }

    fn dealt(&self, card: CardNumber) -> Option<(CardNumber, &Face)> {
        Some((card, self.run.get(card.checked_sub(1)? as usize)?))
    }

    /// Those on paper, and those that the live room has dealt.
    pub(super) fn cards_in_play(&self) -> impl Iterator<Item = (CardNumber, &Face)> {
        let on_paper = CardNumber::from(self.on_paper());
        let on_phones = self
            .event
            .guests
            .playing()
            .map(|guest| guest.card)
            .filter(move |&card| card > on_paper);
        (1..=on_paper)
            .chain(on_phones)
            .filter_map(|card| self.dealt(card))
    }

    /// Nobody knows the cards that phones deal themselves, so as many others are counted in their place.
    pub(super) fn stand_ins(&self) -> impl Iterator<Item = (CardNumber, &Face)> {
        let last = if self.is_count_an_estimate() {
            self.cards()
        } else {
            0
        };
        (self.on_paper() + 1..=last).filter_map(|card| self.dealt(card.into()))
    }

    pub fn is_count_an_estimate(&self) -> bool {
        self.invitation() == Some(Invitation::Scan)
    }

    pub fn name_of(&self, card: CardNumber) -> &str {
        self.event.name_of(card, self.rounds())
    }

    /// Those of the round that were made, and those that are to come.
    pub fn total_calls(&self) -> usize {
        self.round().calls().len() + self.cage().len()
    }

    pub(super) fn cage(&self) -> Vec<Ball> {
        self.answer_key().left_after(self.round().calls())
    }

    pub fn is_cage_empty(&self) -> bool {
        self.cage().is_empty()
    }

    pub fn last_ball(&self) -> Option<Ball> {
        self.round().calls().last().copied()
    }

    pub fn hides_words(&self) -> bool {
        self.event.calling.hides_words && matches!(self.kind(), Kind::Words(_))
    }

    /// The room isn't shown the cells that a call marks until the host shows the answer.
    pub fn is_quiz(&self) -> bool {
        self.pack.has_questions() || self.hides_words()
    }

    pub fn has_open_question(&self) -> bool {
        self.is_quiz() && self.rounds().answered < self.round().calls().len()
    }

    pub fn question(&self, ball: Ball) -> Option<&str> {
        self.pack.question(ball, self.rounds().round_number())
    }

    /// What the cells hold that the ball's call marks.
    pub fn answers(&self, ball: Ball) -> Vec<String> {
        let balls = self.answer_key().answers(ball).iter();
        balls.map(|&ball| self.pack.name(ball)).collect()
    }

    /// What is called out for the ball: nothing, for a picture with no name.
    pub fn words_for(&self, ball: Ball) -> String {
        match self.kind() {
            Kind::Pictures(_) if self.pack.prompts.of(ball, 0).is_none() => String::new(),
            _ => self
                .question(ball)
                .map_or_else(|| self.pack.name(ball), String::from),
        }
    }

    pub fn nickname(&self, ball: Ball) -> Option<&'static str> {
        nicknames::of(ball).filter(|_| self.event.calling.nicknames && *self.kind() == Kind::Ninety)
    }
}
