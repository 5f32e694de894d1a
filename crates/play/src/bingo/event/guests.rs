//! Who has come into the live room.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::guest_list::GuestList;
use super::{Event, LONGEST_NAME};
use crate::bingo::CardNumber;
use crate::text::joined;

pub const MOST_GUESTS: usize = asobiba_rules::bingo::MOST_CARDS as usize;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Guests {
    /// In the order in which they came. Nobody leaves it, so no card is dealt twice.
    pub list: Rc<GuestList>,
    /// Whoever comes during a round watches until the next.
    pub bars_latecomers: bool,
    /// Their phones may mark the calls for them.
    pub may_auto_mark: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(into = "Row", from = "Row")]
pub struct Guest {
    /// From their key.
    pub id: String,
    pub name: String,
    pub card: CardNumber,
    pub place: Place,
    /// How many of their claims have been answered.
    pub claims: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Place {
    Playing,
    Watching,
    Removed,
}

/// Each names its guest by their place in the list.
#[derive(Clone, Copy, Debug)]
pub enum GuestAction {
    ToggleLatecomers,
    ToggleAutoMark,
    Remove(usize),
    LetIn(usize),
    RemoveName(usize),
    /// Whoever held the card loses it.
    Give(usize, CardNumber),
}

/// There may be thousands, so they have no field names.
type Row = (String, String, CardNumber, Place, u16);

impl From<Guest> for Row {
    fn from(guest: Guest) -> Self {
        (guest.id, guest.name, guest.card, guest.place, guest.claims)
    }
}

impl From<Row> for Guest {
    fn from((id, name, card, place, claims): Row) -> Self {
        Self {
            id,
            name,
            card,
            place,
            claims,
        }
    }
}

impl Guests {
    pub fn playing(&self) -> impl Iterator<Item = &Guest> {
        self.list
            .iter()
            .filter(|guest| guest.place == Place::Playing)
    }

    pub fn holder_of(&self, card: CardNumber) -> Option<&Guest> {
        self.list.iter().find(|guest| guest.card == card)
    }

    pub(crate) fn find(&self, id: &str) -> Option<usize> {
        self.list.iter().position(|guest| guest.id == id)
    }

    pub(crate) fn edit(&mut self, guest: usize, change: impl FnOnce(&mut Guest)) {
        Rc::make_mut(&mut self.list).get_mut(guest).map(change);
    }

    /// For when a round is about to begin.
    pub(crate) fn let_watchers_in(&mut self) {
        for guest in Rc::make_mut(&mut self.list)
            .iter_mut()
            .filter(|guest| guest.place == Place::Watching)
        {
            guest.place = Place::Playing;
        }
    }

    pub(super) fn carries_on(&self, earlier: &Self) -> bool {
        let mut pairs = self.list.iter().zip(earlier.list.iter());
        self.list.len() >= earlier.list.len() && pairs.all(|(now, before)| now.id == before.id)
    }

    fn give(&mut self, guest: usize, card: CardNumber) {
        let Some(own) = self.list.get(guest).map(|guest| guest.card) else {
            return;
        };
        let mut name = String::new();
        if let Some(holder) = self.list.iter().position(|guest| guest.card == card) {
            self.edit(holder, |holder| {
                (holder.card, holder.place) = (own, Place::Removed);
                name = holder.name.clone();
            });
        }
        self.edit(guest, |guest| {
            (guest.card, guest.place) = (card, Place::Playing);
            if guest.name.is_empty() {
                guest.name = name;
            }
        });
    }
}

impl Event {
    /// Deals a newcomer the next card, unless the room is full.
    pub(crate) fn admit(&mut self, id: String, name: &str, is_late: bool) {
        let (Some(room), guests) = (&self.room, &mut self.guests) else {
            return;
        };
        let card = CardNumber::from(room.first_card) + guests.list.len() as CardNumber;
        let words = name.split(|letter: char| letter.is_whitespace() || letter.is_control());
        let name = joined(words.filter(|word| !word.is_empty()), " ")
            .chars()
            .take(LONGEST_NAME)
            .collect();
        let place = if is_late && guests.bars_latecomers {
            Place::Watching
        } else {
            Place::Playing
        };
        if guests.list.len() < MOST_GUESTS {
            Rc::make_mut(&mut guests.list).push(Guest {
                id,
                name,
                card,
                place,
                claims: 0,
            });
        }
    }

    pub(crate) fn handle_guest(&mut self, action: GuestAction) {
        let guests = &mut self.guests;
        match action {
            GuestAction::ToggleLatecomers if guests.bars_latecomers => {
                guests.bars_latecomers = false;
                guests.let_watchers_in();
            }
            GuestAction::ToggleLatecomers => guests.bars_latecomers = true,
            GuestAction::ToggleAutoMark => guests.may_auto_mark ^= true,
            GuestAction::Remove(guest) => guests.edit(guest, |guest| guest.place = Place::Removed),
            GuestAction::LetIn(guest) => guests.edit(guest, |guest| guest.place = Place::Playing),
            GuestAction::RemoveName(guest) => guests.edit(guest, |guest| guest.name.clear()),
            GuestAction::Give(guest, card) => guests.give(guest, card),
        }
    }
}
