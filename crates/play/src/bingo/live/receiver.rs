//! Puts the broadcast together from the host's messages, and takes nobody else's.

use std::collections::BTreeMap;
use std::rc::Rc;

use asobiba_nostr::{Heard, Order, PublicKey};

use super::Line;
use super::messages::{self, FOR_PHONES, FOR_SCREENS, MOST_PIECES, Piece, StateMessage};
use crate::Context;
use crate::bingo::RoomCode;
use crate::bingo::broadcast::{Broadcast, Programme, State};
use crate::saves::pictures;

/// A relay sends again all that is listened to, whenever that changes. So only a few parcels are asked for at once.
const PARCELS_AT_ONCE: usize = 40;

#[derive(Clone)]
pub struct Receiver {
    pub code: RoomCode,
    pub line: Line,
    /// `None` until the host has been heard.
    pub broadcast: Option<Broadcast>,
    /// The pictures that have come, by their ids.
    pub pictures: BTreeMap<String, Rc<str>>,
    pub(super) host: Option<PublicKey>,
    /// Those of the last state that was put to use, and of its programme, as they came.
    pub(super) texts: [Rc<str>; 2],
    number: u64,
    /// A state whose programme is still to come, and its text.
    early: Option<(Rc<StateMessage>, Rc<str>)>,
    programme: Option<(String, Rc<Programme>, Rc<str>)>,
    /// When the act began, by the host's clock and by this device's.
    act_began: (u64, u64),
    wanted: Vec<String>,
    pieces: BTreeMap<String, Rc<Piece>>,
    /// That of a phone's seat. A screen has none.
    own_slot: Option<String>,
}

impl Receiver {
    pub(super) fn new(code: RoomCode, own_slot: Option<String>) -> Self {
        Self {
            code,
            line: Line::Connecting,
            broadcast: None,
            pictures: BTreeMap::new(),
            host: None,
            texts: Default::default(),
            number: 0,
            early: None,
            programme: None,
            act_began: (0, 0),
            wanted: Vec::new(),
            pieces: BTreeMap::new(),
            own_slot,
        }
    }

    fn state_slot(&self) -> &'static str {
        if self.own_slot.is_some() {
            FOR_PHONES
        } else {
            FOR_SCREENS
        }
    }

    pub(super) fn first_slots(&self) -> Vec<String> {
        [self.state_slot().into()]
            .into_iter()
            .chain(self.own_slot.clone())
            .collect()
    }

    /// Goes on from [`texts`](Self::texts) that were saved.
    pub(super) fn take_up(&mut self, host: Option<PublicKey>, [state, programme]: &[Rc<str>; 2]) {
        self.host = self.host.or(host);
        if *programme != self.texts[1] {
            self.take_programme(programme);
        }
        self.take_state(state, 0);
    }

    /// Gives the text of any message of the host's in the receiver's own slot.
    pub(super) fn hear(&mut self, heard: Heard, context: &mut Context) -> Option<String> {
        match heard {
            Heard::Ready => self.line = Line::Up,
            Heard::Lost => self.line = Line::Down,
            Heard::Stored(_) => return None,
            Heard::Message {
                author,
                slot,
                text,
                is_live,
            } => {
                if self.host != Some(author) && messages::code_of(&author) != self.code {
                    return None;
                }
                self.host = Some(author);
                if Some(&slot) == self.own_slot.as_ref() {
                    return Some(text);
                } else if slot == self.state_slot() {
                    // An act that was joined late is shown at its end.
                    self.take_state(&text, if is_live { context.now } else { 0 });
                } else if let Ok(piece) = serde_json::from_str(&text) {
                    self.take_piece(slot, piece);
                }
            }
        }
        self.listen(context);
        None
    }

    /// Asks for those pictures, the first soonest, in the place of any that were asked for before.
    pub(super) fn want(&mut self, pictures: Vec<String>, context: &mut Context) {
        self.wanted = pictures;
        self.listen(context);
    }

    fn listen(&self, context: &mut Context) {
        let programme = self.early.iter().map(|(early, _)| &early.programme);
        let parcels = programme.chain(
            self.wanted
                .iter()
                .filter(|id| !self.pictures.contains_key(*id)),
        );
        let missing = parcels
            .take(PARCELS_AT_ONCE)
            .flat_map(|parcel| self.slots_of(parcel));
        let slots = self
            .first_slots()
            .into_iter()
            .chain(missing.filter(|slot| !self.pieces.contains_key(slot)));
        context.orders.push(Order::Listen(slots.collect()));
        context
            .orders
            .extend(self.host.map(|host| Order::Trust(vec![host])));
    }

    /// Its first piece says how many there are.
    fn slots_of(&self, parcel: &str) -> Vec<String> {
        let count = self
            .pieces
            .get(&messages::piece_slot(parcel, 0))
            .map_or(1, |first| first.of.clamp(1, MOST_PIECES));
        (0..count)
            .map(|piece| messages::piece_slot(parcel, piece))
            .collect()
    }

    fn take_piece(&mut self, slot: String, piece: Piece) -> Option<()> {
        let parcel = slot.rsplit_once('.')?.0.to_owned();
        self.pieces.insert(slot, piece.into());
        self.open_parcel(parcel)
    }

    /// A programme's pieces are kept, as the host may go back to it and a relay's message is heard only once.
    fn open_parcel(&mut self, parcel: String) -> Option<()> {
        let slots = self.slots_of(&parcel);
        let text: String = slots
            .iter()
            .map(|slot| Some(self.pieces.get(slot)?.text.as_str()))
            .collect::<Option<_>>()?;
        if parcel == messages::programme_id(&text) {
            self.take_programme(&text)?;
            let (message, text) = self.early.take()?;
            self.show(message, text);
        } else if parcel == pictures::id_of(&text) && text.len() <= pictures::LARGEST {
            self.pieces.retain(|slot, _| !slots.contains(slot));
            self.pictures.insert(parcel, text.into());
        }
        Some(())
    }

    fn take_programme(&mut self, text: &str) -> Option<()> {
        self.programme = Some((
            messages::programme_id(text),
            serde_json::from_str(text).ok()?,
            text.into(),
        ));
        Some(())
    }

    fn take_state(&mut self, text: &str, now: u64) -> Option<()> {
        let message: StateMessage = serde_json::from_str(text)
            .ok()
            .filter(|message: &StateMessage| message.number > self.number)?;
        self.number = message.number;
        if message.state.since != self.act_began.0 {
            self.act_began = (message.state.since, now);
        }
        let programme = message.programme.clone();
        self.show(message.into(), text.into());
        self.early.as_ref()?;
        self.open_parcel(programme)
    }

    fn show(&mut self, message: Rc<StateMessage>, text: Rc<str>) {
        let Some((_, programme, its_text)) = self
            .programme
            .as_ref()
            .filter(|(id, ..)| *id == message.programme)
        else {
            self.early = Some((message, text));
            return;
        };
        self.early = None;
        let state = State {
            since: self.act_began.1,
            ..State::clone(&message.state)
        };
        let broadcast = Broadcast {
            programme: Rc::clone(programme),
            state: state.into(),
        };
        if broadcast.is_sound() {
            (self.broadcast, self.texts) = (Some(broadcast), [text, Rc::clone(its_text)]);
        }
    }
}
