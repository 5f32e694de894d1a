mod clock;
mod links;
mod network;
mod play;
mod trust;

use asobiba_nostr::{Heard, Keys, Order, Post, PublicKey};
use asobiba_play::friend::{Fault, new_game_link};
use asobiba_play::live::{Action, LiveGame, Route};
use asobiba_play::route::BadLink;
use asobiba_play::saves::backup;
use asobiba_play::{Driver, Effects, Reply, Work};
use asobiba_rules::Dice;

use crate::friend::Typed;
use crate::support::{Device, work};

/// What a relay would pass on.
#[derive(Clone, Debug)]
pub struct Packet {
    author: PublicKey,
    post: Post,
}

/// One browser, with a live game open.
pub struct Peer<G: Typed> {
    pub device: Device,
    driver: Driver<LiveGame<G>>,
    /// What it has posted, and nobody has taken yet.
    pub outbox: Vec<Packet>,
}

impl<G: Typed> Peer<G> {
    pub fn on(mut device: Device, link: &str) -> Result<Self, Fault> {
        let game = match device.try_link::<Route<G>>(link) {
            Ok(route) => route.game.unwrap(),
            Err(BadLink::Fault(fault)) => return Err(fault),
            Err(BadLink::NoSuchPage) => panic!("{link} is no link to a live game"),
        };
        let driver = device.open(&game.save_name(), game);
        Ok(Self {
            device,
            driver,
            outbox: Vec::new(),
        })
    }

    pub fn opening(seed: u64, link: &str) -> Self {
        Self::on(Device::new(seed), link).unwrap()
    }

    pub fn host(seed: u64) -> Self {
        Self::opening(seed, &new_game_link::<G>())
    }

    /// In a new visit, with the same storage.
    pub fn open(&mut self, link: &str) {
        let mut device = Device::on(
            self.device.disk.clone(),
            self.device.world.dice.roll().into(),
        );
        device.world.now = self.device.world.now;
        *self = Self::on(device, link).unwrap();
    }

    pub fn reload(&mut self) {
        self.open(&self.game().link());
    }

    /// Another device, with this one's backup.
    pub fn twin(&self, seed: u64) -> Self {
        let mut device = Device::new(seed);
        device.import_from(&self.device);
        Self::on(device, &self.game().link()).unwrap()
    }

    pub fn game(&self) -> &LiveGame<G> {
        self.driver.model()
    }

    pub fn stored(&self) -> String {
        backup::export(&self.device.store)
    }

    fn connection(&self) -> Work {
        work(self.game())
            .into_iter()
            .find(|work| matches!(work, Work::Connect(_)))
            .unwrap()
    }

    pub fn key(&self) -> PublicKey {
        let Work::Connect(connection) = self.connection() else {
            unreachable!()
        };
        Keys::new(&connection.secret).unwrap().public()
    }

    fn run(&mut self, mut effects: Effects) {
        for order in std::mem::take(&mut effects.orders) {
            if let Order::Post(post) = order {
                self.outbox.push(Packet {
                    author: self.key(),
                    post,
                });
            }
        }
        self.device.run(effects);
    }

    pub fn act(&mut self, action: Action<G>) {
        let effects = self
            .driver
            .send(action, &self.device.store, &mut self.device.world);
        self.run(effects);
    }

    pub fn hear(&mut self, heard: &Heard) {
        let (work, json) = (self.connection(), serde_json::to_string(heard).unwrap());
        let effects = self.driver.hear(
            &work,
            Reply::Partial(&json),
            &self.device.store,
            &mut self.device.world,
        );
        self.run(effects);
    }

    pub fn receive(&mut self, Packet { author, post }: &Packet) {
        self.hear(&Heard::Message {
            author: *author,
            slot: post.slot.clone(),
            text: post.text.clone(),
            is_live: true,
        });
    }

    /// The page's own tick ends it.
    pub fn wait(&mut self, milliseconds: u64) {
        self.device.world.now += milliseconds;
        self.device.world.steady += milliseconds;
        let tick = work(self.game())
            .into_iter()
            .find(|work| matches!(work, Work::Wait { .. }))
            .unwrap();
        let effects = self.driver.hear(
            &tick,
            Reply::Done(""),
            &self.device.store,
            &mut self.device.world,
        );
        self.run(effects);
    }

    /// A relay takes all that it has posted.
    pub fn flush(&mut self) -> Vec<Packet> {
        let packets = std::mem::take(&mut self.outbox);
        for packet in &packets {
            self.hear(&Heard::Stored(packet.post.number));
        }
        packets
    }

    /// A square, a secret or a guess.
    pub fn play(&mut self, text: &str) {
        self.act(Action::Play(G::typed(text)));
    }

    /// One move, if it is the visitor's.
    pub fn play_any(&mut self) {
        if self.game().game().is_own_turn() {
            let choices = G::choices(self.game().game());
            let choice = self.device.world.dice.below(choices.len());
            self.play(&choices[choice]);
        }
    }

    pub fn moves(&self) -> String {
        G::written(self.game().game())
    }
}

/// Everything arrives, until nobody has more to say. Returns all that was said.
pub fn settle<G: Typed>(peers: &mut [&mut Peer<G>]) -> Vec<Packet> {
    let mut said = Vec::new();
    while let Some(sender) = peers.iter().position(|peer| !peer.outbox.is_empty()) {
        for packet in peers[sender].flush() {
            for receiver in (0..peers.len()).filter(|&receiver| receiver != sender) {
                peers[receiver].receive(&packet);
            }
            said.push(packet);
        }
        assert!(said.len() < 100, "they never stop talking");
    }
    said
}

pub fn seat<G: Typed>(mut host: Peer<G>) -> [Peer<G>; 2] {
    let mut guest = Peer::opening(2, &host.game().link_to_send());
    host.hear(&Heard::Ready);
    guest.hear(&Heard::Ready);
    settle(&mut [&mut host, &mut guest]);
    [host, guest]
}

/// Whoever is to move makes each, and the other hears of it.
pub fn play_on<G: Typed>([host, guest]: &mut [Peer<G>; 2], moves: &str) {
    for text in moves.split_whitespace() {
        let mover = if host.game().game().is_own_turn() {
            &mut *host
        } else {
            &mut *guest
        };
        mover.play(text);
        assert_eq!(mover.game().play.refused, None, "{text}");
        settle(&mut [host, guest]);
    }
}

/// The host and the guest, after those moves.
pub fn after<G: Typed>(moves: &str) -> [Peer<G>; 2] {
    let mut pair = seat(Peer::host(1));
    play_on(&mut pair, moves);
    pair
}
