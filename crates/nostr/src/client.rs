//! One connection to a room, over any number of relays.

use std::collections::{BTreeMap, VecDeque};

use serde::Serialize;
use serde_json::value::RawValue;
use sha2::{Digest, Sha256};

use crate::event::to_json;
use crate::relay::{Due, Relay, Stage};
use crate::{Connection, Event, Heard, KIND, Keys, LONGEST_MESSAGE, Order, Post, PublicKey, nip44};

/// Of events and of posts.
const REMEMBERED: usize = 256;
const MOST_AUTHORS: usize = 10_000;

/// In milliseconds.
#[derive(Clone, Copy)]
pub struct Time {
    /// Since 1970.
    pub wall: u64,
    /// By a clock that nobody can set.
    pub steady: u64,
}

/// What to do, with the relay's place in the list.
#[derive(Debug, PartialEq)]
pub enum Output {
    Open(usize),
    Send(usize, String),
    /// And tell the client nothing more of that socket.
    Close(usize),
    Tell(Heard),
}

#[derive(Serialize)]
struct Filter {
    kinds: [u16; 1],
    #[serde(rename = "#d")]
    addresses: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    authors: Vec<String>,
}

pub struct Client {
    connection: Connection,
    keys: Keys,
    relays: Vec<Relay>,
    /// With none, anyone is heard.
    trusted: Vec<PublicKey>,
    /// The latest time of each author's events in each slot.
    latest: BTreeMap<(PublicKey, String), u64>,
    seen: VecDeque<[u8; 32]>,
    /// The id of each author's last event in each slot, as a relay tells those again at every subscription.
    last_heard: BTreeMap<(PublicKey, String), [u8; 32]>,
    /// By their events' ids, the latest last.
    posted: VecDeque<(String, Post)>,
    is_lost: bool,
    chance: [u8; 32],
    outputs: Vec<Output>,
}

fn remember<T>(list: &mut VecDeque<T>, item: T) {
    if list.len() == REMEMBERED {
        list.pop_front();
    }
    list.push_back(item);
}

impl Client {
    /// `seed` must be fresh entropy. `None` if the connection's secret is no key.
    pub fn new(connection: Connection, relays: usize, seed: [u8; 32]) -> Option<Self> {
        Some(Self {
            keys: Keys::new(&connection.secret)?,
            connection,
            relays: (0..relays).map(|_| Relay::default()).collect(),
            trusted: Vec::new(),
            latest: BTreeMap::new(),
            seen: VecDeque::new(),
            last_heard: BTreeMap::new(),
            posted: VecDeque::new(),
            is_lost: false,
            chance: seed,
            outputs: Vec::new(),
        })
    }

    /// What has come of the calls since it was last asked.
    pub fn outputs(&mut self) -> Vec<Output> {
        std::mem::take(&mut self.outputs)
    }

    /// To be called at once, and then a few times a second.
    pub fn tick(&mut self, time: Time) {
        for place in 0..self.relays.len() {
            match self.relays[place].due(time.steady) {
                Some(Due::Open) => {
                    self.relays[place].stage = Stage::Opening;
                    self.relays[place].ask(time.steady);
                    self.outputs.push(Output::Open(place));
                }
                Some(Due::Probe) => self.subscribe(place, time),
                Some(Due::GiveUp) => self.closed(place, time),
                None => {}
            }
        }
        self.note_loss();
    }

    /// The device has woken, or its network has changed.
    pub fn wake(&mut self, time: Time) {
        for place in 0..self.relays.len() {
            let [chance, ..] = self.draw();
            match self.relays[place].stage {
                Stage::Closed => self.relays[place].call_soon(time.steady, chance),
                Stage::Ready => self.subscribe(place, time),
                Stage::Opening | Stage::Open => {}
            }
        }
    }

    pub fn opened(&mut self, place: usize, time: Time) {
        self.relays[place].stage = Stage::Open;
        self.relays[place].hear(time.steady, true);
        self.subscribe(place, time);
    }

    pub fn closed(&mut self, place: usize, time: Time) {
        let [chance, ..] = self.draw();
        self.relays[place].fail(time.steady, chance);
        self.outputs.push(Output::Close(place));
        self.note_loss();
    }

    pub fn obey(&mut self, order: Order, time: Time) {
        match order {
            Order::Post(post) => self.post(post, &self.ready(), time),
            Order::Trust(authors) if authors != self.trusted => {
                self.trusted = authors;
                self.subscribe_again(time);
            }
            Order::Listen(slots) if slots != self.connection.slots => {
                self.connection.slots = slots;
                self.subscribe_again(time);
            }
            Order::Trust(_) | Order::Listen(_) => {}
        }
    }

    fn subscribe_again(&mut self, time: Time) {
        for place in 0..self.relays.len() {
            if matches!(self.relays[place].stage, Stage::Open | Stage::Ready) {
                self.subscribe(place, time);
            }
        }
    }

    pub fn leave(&mut self, time: Time) {
        if let Some(slot) = self.connection.farewell.filter(|_| !self.posted.is_empty()) {
            let post = Post {
                slot: slot.into(),
                text: slot.into(),
                number: 0,
            };
            self.post(post, &self.ready(), time);
        }
    }

    /// What it can't read changes nothing.
    pub fn receive(&mut self, place: usize, text: &str, time: Time) {
        if text.len() <= LONGEST_MESSAGE {
            self.read(place, text, time);
        }
    }

    fn read(&mut self, place: usize, text: &str, time: Time) -> Option<()> {
        let parts: Vec<&RawValue> = serde_json::from_str(text).ok()?;
        let part = |number: usize| Some(parts.get(number)?.get());
        let word = |number| serde_json::from_str::<String>(part(number)?).ok();
        let (kind, subject) = (word(0)?, word(1)?);
        let relay = &mut self.relays[place];
        let is_current = subject == relay.subscriptions.to_string();
        relay.hear(time.steady, kind == "OK" || (kind == "EOSE" && is_current));
        match kind.as_str() {
            "EVENT" => {
                let is_live = !(is_current && relay.is_catching_up);
                self.take_event(serde_json::from_str(part(2)?).ok()?, is_live)?;
            }
            "EOSE" if is_current => self.catch_up(place),
            "CLOSED" if is_current => self.closed(place, time),
            "OK" => self.take_verdict(place, &subject, part(2)? == "true", time)?,
            _ => {}
        }
        Some(())
    }

    fn catch_up(&mut self, place: usize) {
        let relay = &mut self.relays[place];
        relay.is_catching_up = false;
        // One that answers and then refuses every post is still failing.
        if relay.stage == Stage::Ready || self.posted.is_empty() {
            relay.failures = 0;
        }
        if relay.stage != Stage::Ready {
            (relay.stage, self.is_lost) = (Stage::Ready, false);
            self.outputs.push(Output::Tell(Heard::Ready));
        }
    }

    fn take_event(&mut self, event: Event, is_live: bool) -> Option<()> {
        let Connection { room, slots, .. } = &self.connection;
        let slot = slots
            .iter()
            .find(|slot| event.address() == Some(&room.address(slot)))?;
        let author = event.author();
        let is_trusted = self.trusted.is_empty() || self.trusted.contains(&author);
        let source = (author, slot.clone());
        let is_known =
            self.seen.contains(&event.id) || self.last_heard.get(&source) == Some(&event.id);
        if event.kind != KIND || !is_trusted || is_known {
            return None;
        }
        let text = nip44::decrypt(&room.key, &event.content).filter(|_| event.is_genuine())?;
        remember(&mut self.seen, event.id);
        if self.latest.len() > MOST_AUTHORS {
            self.latest
                .retain(|(author, _), _| *author == self.keys.public());
            self.last_heard.clear();
        }
        self.last_heard.insert(source.clone(), event.id);
        let latest = self.latest.entry(source).or_default();
        let is_live = is_live && event.created_at >= *latest;
        *latest = event.created_at.max(*latest);
        self.outputs.push(Output::Tell(Heard::Message {
            author,
            slot: slot.clone(),
            text,
            is_live,
        }));
        Some(())
    }

    fn take_verdict(&mut self, place: usize, id: &str, is_taken: bool, time: Time) -> Option<()> {
        let (_, post) = self.posted.iter().find(|(posted, _)| posted == id)?;
        let (latest, _) = self
            .posted
            .iter()
            .rfind(|(_, other)| other.slot == post.slot)?;
        let relay = &mut self.relays[place];
        if is_taken {
            (relay.failures, relay.has_refused) = (0, false);
            self.outputs.push(Output::Tell(Heard::Stored(post.number)));
        } else if relay.has_refused {
            // The device's time may have been ahead. The relay will tell again what it last took.
            self.latest.clear();
            self.seen.clear();
            self.last_heard.clear();
            self.closed(place, time);
        } else if latest == id {
            // Another tab may have posted in the same second.
            relay.has_refused = true;
            self.post(post.clone(), &[place], time);
        }
        Some(())
    }

    fn post(&mut self, post: Post, places: &[usize], time: Time) {
        let (nonce, room) = (self.draw(), &self.connection.room);
        let Some(content) =
            nip44::encrypt(&room.key, &nonce, &post.text).filter(|_| !places.is_empty())
        else {
            return;
        };
        // A relay keeps the event with the later second.
        let latest = self
            .latest
            .entry((self.keys.public(), post.slot.clone()))
            .or_default();
        *latest = latest.saturating_add(1).max(time.wall / 1000);
        let event = Event::new(&self.keys, *latest, room.address(&post.slot), content);
        remember(&mut self.seen, event.id);
        remember(&mut self.posted, (hex::encode(event.id), post));
        let text = to_json(&("EVENT", event));
        for &place in places {
            self.relays[place].ask(time.steady);
            self.outputs.push(Output::Send(place, text.clone()));
        }
    }

    /// Doing so again tests the socket, and fetches whatever the relay failed to pass on.
    fn subscribe(&mut self, place: usize, time: Time) {
        let Connection { room, slots, .. } = &self.connection;
        let filter = Filter {
            kinds: [KIND],
            addresses: slots.iter().map(|slot| room.address(slot)).collect(),
            authors: self
                .trusted
                .iter()
                .map(|author| hex::encode(author.0))
                .collect(),
        };
        let relay = &mut self.relays[place];
        let last = relay.subscriptions;
        (relay.subscriptions, relay.is_catching_up) = (last + 1, true);
        relay.ask(time.steady);
        self.outputs.push(Output::Send(
            place,
            to_json(&("REQ", (last + 1).to_string(), filter)),
        ));
        if last > 0 {
            self.outputs
                .push(Output::Send(place, to_json(&("CLOSE", last.to_string()))));
        }
    }

    fn ready(&self) -> Vec<usize> {
        let places = 0..self.relays.len();
        places
            .filter(|&place| self.relays[place].stage == Stage::Ready)
            .collect()
    }

    fn note_loss(&mut self) {
        let is_down = |relay: &Relay| relay.stage != Stage::Ready && relay.failures > 0;
        if !self.is_lost && self.relays.iter().all(is_down) {
            self.is_lost = true;
            self.outputs.push(Output::Tell(Heard::Lost));
        }
    }

    /// What it gives tells nothing of what it will give next.
    fn draw(&mut self) -> [u8; 32] {
        let derive = |purpose: u8| {
            Sha256::new()
                .chain_update([purpose])
                .chain_update(self.chance)
                .finalize()
                .into()
        };
        let drawn = derive(0);
        self.chance = derive(1);
        drawn
    }
}
