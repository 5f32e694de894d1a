//! What the relay has been told, and what it has yet to be.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::rc::Rc;

use asobiba_nostr::Post;

use super::messages::{
    self, FOR_PHONES, FOR_SCREENS, SEAT_PAGES, Seat, SeatsMessage, StateMessage,
};
use crate::bingo::broadcast::{Broadcast, Programme, State};
use crate::bingo::caller::Caller;

/// A fresh one tells everything again, as a relay may have lost it all.
#[derive(Clone, Default)]
pub struct Outbox {
    programme: Option<(Rc<Programme>, String)>,
    /// By slot.
    states: BTreeMap<&'static str, Rc<State>>,
    seats: [Rc<Vec<(String, Seat)>>; SEAT_PAGES],
    /// The page to look at first, so that none waits for ever.
    next_page: usize,
    pictures: BTreeSet<String>,
    pieces: VecDeque<Rc<Post>>,
}

impl Outbox {
    /// What has changed. A new programme goes ahead of the states that name it.
    pub fn tell(&mut self, broadcast: &Broadcast, number: u64) -> Vec<Post> {
        let mut posts = Vec::new();
        let programme = match &self.programme {
            Some((told, id)) if *told == broadcast.programme => id.clone(),
            _ => {
                let json = serde_json::to_string(&broadcast.programme).expect("it has no maps");
                let id = messages::programme_id(&json);
                posts = messages::pieces(&id, &json);
                self.programme = Some((Rc::clone(&broadcast.programme), id.clone()));
                self.states.clear();
                id
            }
        };
        for (slot, state) in [
            (FOR_PHONES, broadcast.for_phones().state),
            (FOR_SCREENS, Rc::clone(&broadcast.state)),
        ] {
            if self.states.insert(slot, Rc::clone(&state)).as_ref() != Some(&state) {
                posts.push(messages::post(
                    slot.into(),
                    &StateMessage {
                        number,
                        programme: programme.clone(),
                        state,
                    },
                ));
            }
        }
        posts
    }

    /// At most so many of the pages that have changed.
    pub fn tell_seats(&mut self, caller: &Caller, most: usize, number: u64) -> Vec<Post> {
        let (event, round) = (caller.event(), caller.round());
        let winners = BTreeSet::from_iter(round.winners(round.pattern).iter().map(|win| win.card));
        let awards = Vec::from_iter(caller.settled_awards(caller.is_playing()));
        let prize_of = |card| {
            let award = awards.iter().rfind(|award| award.cards.contains(&card))?;
            event
                .prizes
                .items
                .iter()
                .position(|name| Some(name) == award.prize.as_ref())
        };
        let mut pages: [Vec<_>; SEAT_PAGES] = Default::default();
        for guest in event.guests.list.iter() {
            let seat = Seat {
                card: guest.card,
                place: guest.place,
                claims: guest.claims,
                has_won: winners.contains(&guest.card),
                prize: prize_of(guest.card),
            };
            pages[messages::seat_page(&guest.id)].push((guest.id.clone(), seat));
        }
        let in_turn = (0..SEAT_PAGES).map(|page| (self.next_page + page) % SEAT_PAGES);
        let changed = Vec::from_iter(
            in_turn
                .filter(|&page| pages[page] != *self.seats[page])
                .take(most),
        );
        let post = |page: usize| {
            let seats = std::mem::take(&mut pages[page]);
            (self.seats[page], self.next_page) = (seats.clone().into(), page + 1);
            messages::post(messages::seat_slot(page), &SeatsMessage { number, seats })
        };
        changed.into_iter().map(post).collect()
    }

    /// A guest who asks again hasn't heard.
    pub fn forget_seat(&mut self, guest_id: &str) {
        self.seats[messages::seat_page(guest_id)] = Rc::default();
    }

    /// At most so many pieces of the pictures that are new, which are by their ids.
    pub fn tell_pictures(&mut self, pictures: &BTreeMap<String, String>, most: usize) -> Vec<Post> {
        let mut new = pictures
            .iter()
            .filter(|(id, _)| !self.pictures.contains(*id))
            .collect::<VecDeque<_>>();
        while self.pieces.len() < most
            && let Some((id, jpeg)) = new.pop_front()
        {
            self.pieces
                .extend(messages::pieces(id, jpeg).into_iter().map(Rc::new));
            self.pictures.insert(id.clone());
        }
        self.pieces
            .drain(..most.min(self.pieces.len()))
            .map(Rc::unwrap_or_clone)
            .collect()
    }
}
