//! What the room may see of an event, and no more. The audience's screen and the guests' phones draw only this.

mod making;
mod scenes;

use std::rc::Rc;

use asobiba_rules::bingo::{Ball, Face, Turns};
use serde::{Deserialize, Serialize};

pub use scenes::{Act, Ceremony, Checked, Moment, Person, REVEAL_MS, ROLL_MS};

use super::event::Prize;
use super::typed::write_entrance;
use super::{Design, Pack, RoomCode, Route};

#[derive(Clone, Debug, PartialEq)]
pub struct Broadcast {
    pub programme: Rc<Programme>,
    pub state: Rc<State>,
}

/// The part that seldom changes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Programme {
    pub title: String,
    /// Without its questions.
    pub pack: Pack,
    /// A board would give the answers away.
    pub is_quiz: bool,
    pub prizes: Vec<Prize>,
    /// As the host typed it.
    pub address: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct State {
    /// See [`Rounds::began`](super::event::Rounds::began).
    pub began: u64,
    pub round: usize,
    pub pattern: Design,
    /// Oldest first, without one whose drum is still rolling.
    pub calls: Vec<Call>,
    pub nickname: Option<String>,
    pub act: Act,
    /// When the act began.
    pub since: u64,
    /// It has yet to reach its end.
    pub is_playing: bool,
    pub at_reach: usize,
    pub is_estimate: bool,
    /// How many hold a card from the live room.
    pub guests: usize,
    pub is_full: bool,
    pub invitation: Option<Invitation>,
    pub may_auto_mark: bool,
    /// The places in the programme of the prizes that have gone.
    pub given: Vec<usize>,
    /// The first few, of the pattern in play.
    pub winners: Vec<Person>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Call {
    /// The balls that it marks, its own first. There are none while its answer is open.
    pub balls: Vec<Ball>,
    /// Only the latest calls keep theirs.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub question: Option<String>,
}

/// How a phone gets a card.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Invitation {
    Room(RoomCode),
    /// It deals itself one.
    Scan,
}

impl Broadcast {
    pub fn pack(&self) -> &Pack {
        &self.programme.pack
    }

    pub fn is_rolling(&self) -> bool {
        self.state.act == Act::Draw && self.state.is_playing
    }

    /// All that are known to be marked by the calls.
    pub fn balls(&self) -> Vec<Ball> {
        self.state
            .calls
            .iter()
            .flat_map(|call| call.balls.iter().copied())
            .collect()
    }

    pub fn turns(&self) -> Turns {
        Turns::new(&self.balls())
    }

    pub fn prizes_left(&self) -> Vec<&Prize> {
        let prizes = self.programme.prizes.iter().enumerate();
        prizes
            .filter(|(place, _)| !self.state.given.contains(place))
            .map(|(_, prize)| prize)
            .collect()
    }

    /// Of all the prizes, each once.
    pub fn photos(&self) -> Vec<String> {
        let photos = self
            .programme
            .prizes
            .iter()
            .filter_map(|prize| prize.details.photo.clone());
        std::collections::BTreeSet::from_iter(photos)
            .into_iter()
            .collect()
    }

    /// The one link for all the guests.
    pub fn guests_route(&self) -> Option<Route> {
        Some(match self.state.invitation? {
            Invitation::Room(code) => Route::Live(code),
            Invitation::Scan => Route::Scan(self.pack().set.clone(), Some(self.state.pattern)),
        })
    }

    /// What a guest with no camera types under Join. No code can hold a list.
    pub fn code_to_read_out(&self) -> Option<String> {
        match self.state.invitation? {
            Invitation::Room(code) => Some(code.to_string()),
            Invitation::Scan => self
                .pack()
                .set
                .kind
                .has_numbers()
                .then(|| write_entrance(&self.pack().set, self.state.pattern)),
        }
    }

    /// Without what only the stage draws. Every change goes to thousands of phones, so this changes seldom.
    pub(super) fn for_phones(&self) -> Self {
        let state = State {
            at_reach: 0,
            guests: 0,
            ..State::clone(&self.state)
        };
        let state = match state.act {
            Act::Prize(_) => state,
            _ => State {
                act: Act::Rest,
                since: 0,
                is_playing: false,
                ..state
            },
        };
        Self {
            programme: Rc::clone(&self.programme),
            state: state.into(),
        }
    }

    /// Every ball in it is one of the set's. One that came from another device needn't be.
    pub(super) fn is_sound(&self) -> bool {
        let (balls, face) = (
            self.pack().set.kind.deck().balls(),
            self.pack().first_face(),
        );
        let is_sound_card = |checked: &Checked| {
            Face::new(face.width(), face.height(), &checked.cells).is_some()
                && checked.cells.iter().all(|&ball| ball <= balls)
        };
        self.balls().iter().all(|ball| (1..=balls).contains(ball))
            && match &self.state.act {
                Act::Check(checked) => is_sound_card(checked),
                _ => true,
            }
    }
}
