//! All that a host makes: the title, the cards, the prizes, the guests and the rounds. It is one save.

mod finding;
mod guest_list;
mod guests;
mod prize_list;
mod prizes;
mod results;
mod rounds;
mod spreadsheet;
mod stored;

use serde::{Deserialize, Serialize};

pub use finding::{
    Purpose, being_called, delete, latest_first, open_pack, open_set_up, start_another, take_up,
};
pub use guests::{Guest, GuestAction, Guests, MOST_GUESTS, Place};
pub use prize_list::{Details, LONGEST_PRIZE_LIST, Prize, PrizeEdit, PrizeReview, Prizes, RANKS};
pub use prizes::Award;
pub use results::Outcome;
pub use rounds::{LONGEST_NAME, Round, Rounds, Scene};
pub use spreadsheet::as_spreadsheet;

use super::host::{Form, Handout, Pace, Replaced};
use super::{CardNumber, Design, Kind, Pack, RoomCode, Set};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Event {
    pub form: Form,
    /// The form from before the last action, while that can be undone.
    pub replaced: Option<(Replaced, Form)>,
    pub prizes: Prizes,
    /// Each set that the form has made and the host has used, as its cards may be in guests' hands.
    pub sets: Vec<UsedSet>,
    pub calling: Calling,
    pub room: Option<Room>,
    pub guests: Guests,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct UsedSet {
    pub id: String,
    /// With the most cards that it has had. The first release kept only the id, so it may have to come from a link.
    pub pack: Option<Pack>,
    pub rounds: Rounds,
    /// The rounds from before a fresh start, until the next call.
    pub discarded: Option<Rounds>,
    /// When its caller was last opened.
    pub called_at: u64,
}

impl UsedSet {
    /// As its cards show it.
    pub fn name(&self) -> String {
        self.pack
            .as_ref()
            .map_or_else(|| self.id.clone(), |pack| pack.set.name())
    }
}

/// How the host likes to call.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Calling {
    /// Calls are typed, and none is drawn.
    pub real_cage: bool,
    pub nicknames: bool,
    /// A word is only spoken, until the host shows it.
    pub hides_words: bool,
    /// Phones deal themselves cards, though the site has a relay.
    pub without_relay: bool,
    pub pace: Pace,
    pub own_patterns: Vec<Design>,
}

/// A live room, once it has been opened.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Room {
    pub code: RoomCode,
    /// The host's key.
    pub(crate) secret: [u8; 32],
    /// The first guest's card. Those below it are for paper.
    pub first_card: u16,
    /// The one tab that speaks for the host.
    pub(crate) publisher: u64,
    /// The number of its last message.
    pub(crate) sent: u64,
}

impl Event {
    pub fn set(&self, id: &str) -> Option<&UsedSet> {
        self.sets.iter().find(|set| set.id == id)
    }

    /// The set that was called last, or else used last.
    pub fn latest_set(&self) -> Option<&UsedSet> {
        self.sets.iter().max_by_key(|set| set.called_at)
    }

    /// Gives the place of that set among the event's, and adds it if it is new.
    pub(crate) fn use_set(&mut self, pack: &Pack) -> usize {
        let id = pack.set.id();
        let place = self
            .sets
            .iter()
            .position(|set| set.id == id)
            .unwrap_or_else(|| {
                let rounds = Rounds::new(pack.set.kind.deck());
                self.sets.push(UsedSet {
                    id,
                    pack: None,
                    rounds,
                    discarded: None,
                    called_at: 0,
                });
                self.sets.len() - 1
            });
        self.sets[place].pack.get_or_insert_with(|| pack.clone());
        place
    }

    /// The called set whose rounds go on in this one, as only a few spellings differ. Every card keeps its places.
    pub fn respelt_as(&self, set: &Set) -> Option<usize> {
        const MOST_RESPELT: usize = 3;
        let (place, latest) = self
            .sets
            .iter()
            .enumerate()
            .max_by_key(|(_, set)| set.called_at)?;
        let earlier = &latest.pack.as_ref()?.set;
        let (Kind::Words(before), Kind::Words(after)) = (&earlier.kind, &set.kind) else {
            return None;
        };
        let respelt = before
            .entries()
            .iter()
            .zip(after.entries())
            .filter(|(before, after)| before != after);
        ((&earlier.code, earlier.kind.deck()) == (&set.code, set.kind.deck())
            && (1..=MOST_RESPELT).contains(&respelt.count())
            && self
                .set(&set.id())
                .is_none_or(|used| used.rounds.all_calls() == 0))
        .then_some(place)
    }

    /// For when the caller of the set at that place is opened.
    fn begin_calling(&mut self, place: usize, set: &Set, now: u64) {
        if let Some(earlier) = self.respelt_as(set) {
            let unused = self.sets[place].rounds.clone();
            self.sets[place].rounds = std::mem::replace(&mut self.sets[earlier].rounds, unused);
        } else if place > 0 && self.sets[place].called_at == 0 {
            // Phones must not take another set's marks for this one's.
            self.sets[place].rounds.began = now;
        }
        self.sets[place].called_at = now;
    }

    /// The highest number that a card on paper may have.
    pub fn last_for_paper(&self) -> u16 {
        self.room
            .as_ref()
            .map_or(u16::MAX, |room| room.first_card - 1)
    }

    /// How many of so many cards are on paper.
    pub fn on_paper(&self, cards: u16) -> u16 {
        self.form
            .read_on_paper(cards)
            .unwrap_or(cards)
            .min(self.last_for_paper())
    }

    /// So many are in play besides the phones'.
    pub(crate) fn set_on_paper(&mut self, on_paper: u16) {
        let form = &mut self.form;
        form.handout = if on_paper == 0 {
            Handout::Phones
        } else {
            Handout::Both
        };
        form.on_paper = if on_paper == 0 {
            String::new()
        } else {
            on_paper.to_string()
        };
        if form.read_cards().is_none_or(|cards| cards < on_paper) {
            form.cards = on_paper.to_string();
        }
    }

    pub fn has_phones(&self) -> bool {
        self.form.handout != Handout::Paper
    }

    /// Of every set, the earliest set's first.
    pub fn awards(&self) -> impl Iterator<Item = &Award> {
        self.sets.iter().flat_map(|set| &set.rounds.awards)
    }

    /// The name that the host gave the card, or else its holder's own.
    pub fn name_of<'a>(&'a self, card: CardNumber, rounds: &'a Rounds) -> &'a str {
        let own = || Some(&self.guests.holder_of(card)?.name);
        rounds
            .names
            .get(&card)
            .or_else(own)
            .map_or("", |name| name.trim())
    }

    /// What the room has seen stays in sight.
    pub(crate) fn toggle_hiding(&mut self) {
        self.calling.hides_words ^= true;
        for set in self
            .sets
            .iter_mut()
            .filter(|set| set.pack.as_ref().is_some_and(|pack| !pack.has_questions()))
        {
            set.rounds.answered = set.rounds.round.calls().len();
        }
    }
}
