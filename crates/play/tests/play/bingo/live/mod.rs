//! A live room over a relay that is only a map, with the site's own models at each end.

mod evening;

use std::collections::{BTreeMap, VecDeque};

use asobiba_nostr::{Heard, Keys, Order, PublicKey};
use asobiba_play::bingo::Pack;
use asobiba_play::bingo::caller::{Action, Caller};
use asobiba_play::bingo::live::{GuestAction, HostAction, LiveCaller, LiveGuest};
use asobiba_play::{Driver, Effects, Model, Reply, Work};
use asobiba_rules::{Dice, SeededDice};

use super::caller::follow_link;
use crate::support::{Device, work};

type Message = (PublicKey, String, String);

/// One page, and its place at the relay.
struct Page<M: Model> {
    device: Device,
    driver: Driver<M>,
    is_connected: bool,
    slots: Option<Vec<String>>,
    inbox: VecDeque<Heard>,
    outbox: Vec<Message>,
    /// Each wait, with the time when it ends.
    waits: Vec<(Work, u64)>,
}

impl<M: Model> Page<M> {
    fn open(mut device: Device, name: &str, fresh: M) -> Self {
        let driver = device.open(name, fresh);
        Self {
            device,
            driver,
            is_connected: false,
            slots: None,
            inbox: VecDeque::new(),
            outbox: Vec::new(),
            waits: Vec::new(),
        }
    }

    fn model(&self) -> &M {
        self.driver.model()
    }

    fn connection(&self) -> Option<std::rc::Rc<asobiba_nostr::Connection>> {
        work(self.model()).into_iter().find_map(|work| match work {
            Work::Connect(connection) => Some(connection),
            _ => None,
        })
    }

    fn key(&self) -> PublicKey {
        Keys::new(&self.connection().unwrap().secret)
            .unwrap()
            .public()
    }

    fn send(&mut self, action: M::Action) {
        let effects = self
            .driver
            .send(action, &self.device.store, &mut self.device.world);
        self.run(effects);
    }

    fn reply(&mut self, work: &Work, reply: Reply) {
        let effects = self
            .driver
            .hear(work, reply, &self.device.store, &mut self.device.world);
        self.run(effects);
    }

    fn run(&mut self, mut effects: Effects) {
        for order in std::mem::take(&mut effects.orders) {
            match order {
                Order::Post(post) if self.is_connected => {
                    assert!(post.text.len() <= 65_535);
                    self.outbox.push((self.key(), post.slot, post.text));
                }
                Order::Listen(slots) => self.slots = Some(slots),
                // The model must hold without the client's help.
                Order::Post(_) | Order::Trust(_) => {}
            }
        }
        let (wanted, now) = (self.device.run(effects), self.device.world.now);
        self.waits.retain(|(wait, _)| wanted.contains(wait));
        for work in wanted {
            let end = match work {
                Work::Wait { milliseconds, .. } => now + u64::from(milliseconds),
                Work::Until(moment) => moment,
                _ => continue,
            };
            if self.waits.iter().all(|(wait, _)| *wait != work) {
                self.waits.push((work, end));
            }
        }
    }

    fn listening(&self) -> Vec<String> {
        self.slots
            .clone()
            .or_else(|| Some(self.connection()?.slots.clone()))
            .unwrap_or_default()
    }

    /// A tenth of a second passes.
    fn step(&mut self, relay: &mut Relay) {
        (self.device.world.now, self.device.world.steady) =
            (relay.now, self.device.world.steady + 100);
        let effects = self.driver.catch_up(&self.device.store);
        self.run(effects);
        if let Some(connection) = self.connection() {
            match (self.is_connected, relay.is_up) {
                (false, true) => self
                    .inbox
                    .extend(relay.stored(&self.listening()).chain([Heard::Ready])),
                (true, false) => self.inbox = [Heard::Lost].into(),
                (true, true) => self.inbox.extend(relay.news(&self.listening())),
                (false, false) => {}
            }
            self.is_connected = relay.is_up;
            while let Some(heard) = self.inbox.pop_front() {
                let before = self.listening();
                self.reply(
                    &Work::Connect(connection.clone()),
                    Reply::Partial(&serde_json::to_string(&heard).unwrap()),
                );
                self.fetch_new_slots(&before, relay);
            }
        }
        while let Some(place) = self.waits.iter().position(|&(_, end)| end <= relay.now) {
            let (wait, _) = self.waits.remove(place);
            self.reply(&wait, Reply::Done(""));
        }
        relay.arriving.append(&mut self.outbox);
    }

    fn fetch_new_slots(&mut self, before: &[String], relay: &Relay) {
        let new = Vec::from_iter(
            self.listening()
                .into_iter()
                .filter(|slot| !before.contains(slot)),
        );
        self.inbox.extend(relay.stored(&new));
    }
}

struct Relay {
    now: u64,
    is_up: bool,
    held: BTreeMap<(PublicKey, String), String>,
    /// Posted in this step, and in the last.
    arriving: Vec<Message>,
    passing: Vec<Message>,
    /// Every message so far.
    log: Vec<Message>,
    /// One in so many is passed on twice, the second time long after.
    echoes: usize,
    dice: SeededDice,
}

fn heard((author, slot, text): Message, is_live: bool) -> Heard {
    Heard::Message {
        author,
        slot,
        text,
        is_live,
    }
}

impl Relay {
    fn stored(&self, slots: &[String]) -> std::vec::IntoIter<Heard> {
        let held = self
            .held
            .iter()
            .filter(|((_, slot), _)| slots.contains(slot));
        Vec::from_iter(
            held.map(|((author, slot), text)| heard((*author, slot.clone(), text.clone()), false)),
        )
        .into_iter()
    }

    fn news(&self, slots: &[String]) -> Vec<Heard> {
        let wanted = self
            .passing
            .iter()
            .filter(|(_, slot, _)| slots.contains(slot));
        wanted.map(|message| heard(message.clone(), true)).collect()
    }

    fn step(&mut self) {
        self.now += 100;
        self.passing = std::mem::take(&mut self.arriving);
        self.held.extend(
            self.passing
                .iter()
                .cloned()
                .map(|(author, slot, text)| ((author, slot), text)),
        );
        self.log.extend(self.passing.iter().cloned());
        if self.echoes > 0 && !self.log.is_empty() && self.dice.below(self.echoes) == 0 {
            self.passing
                .push(self.log[self.dice.below(self.log.len())].clone());
        }
        if !self.is_up {
            self.held.clear();
        }
    }
}

struct Party {
    pack: Pack,
    relay: Relay,
    /// The caller's tabs. The first is the one in hand.
    hosts: Vec<Page<LiveCaller>>,
    guests: Vec<Page<LiveGuest>>,
}

impl Party {
    fn open(pack: Pack, seed: u64) -> Self {
        let device = Device::new(seed);
        let relay = Relay {
            now: device.world.now,
            is_up: true,
            held: BTreeMap::new(),
            arriving: Vec::new(),
            passing: Vec::new(),
            log: Vec::new(),
            echoes: 0,
            dice: SeededDice::new(seed),
        };
        let mut party = Self {
            pack,
            relay,
            hosts: Vec::new(),
            guests: Vec::new(),
        };
        party.hosts = vec![party.tab(device)];
        party.hosts[0].send(HostAction::OpenRoom);
        party.wait(1);
        party
    }

    fn tab(&mut self, mut device: Device) -> Page<LiveCaller> {
        device.world.now = self.relay.now;
        let (name, caller) = follow_link(&mut device, &self.pack, true);
        let tab = device.world.dice.id();
        Page::open(device, &name, LiveCaller::new(caller, tab))
    }

    fn another_tab(&mut self) -> Page<LiveCaller> {
        let device = Device::on(
            self.hosts[0].device.disk.clone(),
            self.relay.dice.roll().into(),
        );
        self.tab(device)
    }

    fn phone(&self, mut device: Device) -> Page<LiveGuest> {
        let code = self.caller().room().unwrap().code;
        let fresh = LiveGuest::new(code, &mut device.world.dice);
        Page::open(device, &code.to_string(), fresh)
    }

    /// Gives their place among the guests.
    fn arrive(&mut self, name: &str) -> usize {
        let device = Device::new(self.relay.dice.roll().into());
        let mut phone = self.phone(device);
        phone.send(GuestAction::Join(name.into()));
        self.guests.push(phone);
        self.guests.len() - 1
    }

    fn reload_phone(&mut self, guest: usize) {
        let device = Device::on(
            self.guests[guest].device.disk.clone(),
            self.relay.dice.roll().into(),
        );
        self.guests[guest] = self.phone(device);
    }

    fn caller(&self) -> &Caller {
        &self.hosts[0].model().caller
    }

    fn guest(&self, guest: usize) -> &LiveGuest {
        self.guests[guest].model()
    }

    fn act(&mut self, action: Action) {
        self.hosts[0].send(HostAction::Caller(action));
    }

    fn wait(&mut self, seconds: u64) {
        for _ in 0..10 * seconds {
            self.relay.step();
            self.hosts
                .iter_mut()
                .for_each(|host| host.step(&mut self.relay));
            self.guests
                .iter_mut()
                .for_each(|guest| guest.step(&mut self.relay));
        }
    }
}
