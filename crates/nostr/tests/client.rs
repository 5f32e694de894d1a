//! The client against relays that the test plays.

use asobiba_nostr::{Client, Connection, Heard, Keys, Order, Output, Post, Room, Time};
use proptest::prelude::*;
use serde_json::{Value, json};

struct Rig {
    client: Client,
    time: Time,
    /// With the relay's place.
    sent: Vec<(usize, Value)>,
    heard: Vec<Heard>,
    opened: usize,
}

impl Rig {
    fn new(seed: u8, room: &str, relays: usize) -> Self {
        let connection = Connection {
            room: Room::of_secret(room.as_bytes()),
            secret: [seed; 32],
            slots: vec!["a".into()],
            farewell: Some("bye"),
        };
        let client = Client::new(connection, relays, [seed; 32]).unwrap();
        let mut rig = Self {
            client,
            time: Time {
                wall: 1_800_000_000_000,
                steady: 0,
            },
            sent: Vec::new(),
            heard: Vec::new(),
            opened: 0,
        };
        rig.run(Client::tick);
        rig
    }

    fn connected(seed: u8, room: &str, relays: usize) -> Self {
        let mut rig = Self::new(seed, room, relays);
        (0..relays).for_each(|place| rig.connect(place));
        (rig.sent, rig.heard) = (Vec::new(), Vec::new());
        rig
    }

    fn run(&mut self, step: impl FnOnce(&mut Client, Time)) {
        step(&mut self.client, self.time);
        for output in self.client.outputs() {
            match output {
                Output::Send(place, text) => self
                    .sent
                    .push((place, serde_json::from_str(&text).unwrap())),
                Output::Tell(heard) => self.heard.push(heard),
                Output::Open(_) => self.opened += 1,
                Output::Close(_) => {}
            }
        }
    }

    fn connect(&mut self, place: usize) {
        self.run(|client, time| client.opened(place, time));
        self.get(place, json!(["EOSE", "1"]));
    }

    fn get(&mut self, place: usize, message: Value) {
        self.run(|client, time| client.receive(place, &message.to_string(), time));
    }

    fn wait(&mut self, milliseconds: u64) {
        self.time.steady += milliseconds;
        self.run(Client::tick);
    }

    fn post(&mut self, text: &str) -> Value {
        self.post_in("a", text)
    }

    /// Gives its event.
    fn post_in(&mut self, slot: &str, text: &str) -> Value {
        self.run(|client, time| {
            client.obey(
                Order::Post(Post {
                    slot: slot.into(),
                    text: text.into(),
                    number: 7,
                }),
                time,
            )
        });
        self.last_event()
    }

    fn last_event(&self) -> Value {
        self.sent.last().unwrap().1[1].clone()
    }

    fn texts(&self) -> Vec<(&str, bool)> {
        let messages = self.heard.iter().filter_map(|heard| match heard {
            Heard::Message { text, is_live, .. } => Some((text.as_str(), *is_live)),
            _ => None,
        });
        messages.collect()
    }
}

#[test]
fn a_message_is_heard_once_and_is_live_only_if_it_is_new() {
    let mut sender = Rig::connected(1, "room", 1);
    let [first, second, third] = ["one", "two", "three"].map(|text| sender.post(text));
    assert!(!third.to_string().contains("three"));
    let mut rig = Rig::new(2, "room", 2);
    rig.run(|client, time| client.opened(0, time));
    rig.get(0, json!(["EVENT", "1", second]));
    rig.get(0, json!(["EOSE", "1"]));
    rig.connect(1);
    for (place, event) in [(0, &third), (1, &third), (1, &first)] {
        rig.get(place, json!(["EVENT", "1", event]));
    }
    assert_eq!(
        rig.texts(),
        [("two", false), ("three", true), ("one", false)]
    );
}

#[test]
fn what_is_forged_or_from_elsewhere_isnt_heard() {
    let (mut sender, mut rig) = (Rig::connected(1, "room", 1), Rig::connected(2, "room", 1));
    let (event, other) = (sender.post("one"), Rig::connected(3, "room", 1).post("two"));
    for field in ["id", "pubkey", "sig", "content"] {
        let mut forged = event.clone();
        forged[field] = other[field].clone();
        rig.get(0, json!(["EVENT", "1", forged]));
    }
    rig.get(
        0,
        json!([
            "EVENT",
            "1",
            Rig::connected(1, "another room", 1).post("three")
        ]),
    );
    rig.run(|client, time| {
        client.obey(
            Order::Trust(vec![Keys::new(&[1; 32]).unwrap().public()]),
            time,
        )
    });
    for event in [other, event] {
        rig.get(0, json!(["EVENT", "1", event]));
    }
    assert_eq!(rig.texts(), [("one", true)]);
}

#[test]
fn another_slot_is_heard_once_it_is_listened_to_and_nothing_is_heard_again() {
    let mut rig = Rig::connected(200, "room", 1);
    let mut held: Vec<Value> = (1..=150)
        .flat_map(|seed| {
            let mut sender = Rig::connected(seed, "room", 1);
            ["b", "a", "c"].map(|slot| sender.post_in(slot, slot))
        })
        .collect();
    let mut tell = |rig: &mut Rig, slots: &[&str]| {
        let slots = slots.iter().map(|&slot| slot.into()).collect();
        rig.run(|client, time| client.obey(Order::Listen(slots), time));
        let request = rig.sent.iter().rfind(|(_, message)| message[0] == "REQ");
        let subscription = request.unwrap().1[1].clone();
        rig.heard.clear();
        held.reverse();
        for event in &held {
            rig.get(0, json!(["EVENT", subscription, event]));
        }
    };
    tell(&mut rig, &["a", "b"]);
    assert_eq!(rig.texts().len(), 300);
    tell(&mut rig, &["a", "b", "c"]);
    assert_eq!(rig.texts(), [("c", false); 150]);
}

#[test]
fn each_post_is_later_than_the_last_whatever_the_clock_says() {
    let mut rig = Rig::connected(1, "room", 1);
    let second = |event: &Value| event["created_at"].as_u64().unwrap();
    let [first, next] = ["one", "two"].map(|text| rig.post(text));
    assert_eq!(
        [second(&first), second(&next)],
        [1_800_000_000, 1_800_000_001]
    );

    let mut reloaded = Rig::connected(1, "room", 1);
    reloaded.time.wall -= 3_600_000;
    reloaded.get(0, json!(["EVENT", "1", next]));
    assert_eq!(second(&reloaded.post("three")), 1_800_000_002);
}

#[test]
fn a_refused_post_is_tried_once_more_and_then_the_relay_is_given_up() {
    let mut rig = Rig::connected(1, "room", 1);
    let event = rig.post("one");
    rig.get(0, json!(["OK", event["id"], false, "replaced"]));
    assert_ne!(rig.last_event()["id"], event["id"]);
    assert_eq!(rig.heard, []);
    rig.get(0, json!(["OK", rig.last_event()["id"], false, "blocked"]));
    assert_eq!(rig.heard, [Heard::Lost]);

    rig.time.wall -= 3_600_000;
    rig.wait(400);
    rig.connect(0);
    assert_eq!(rig.post("two")["created_at"], rig.time.wall / 1000);
}

#[test]
fn with_two_relays_losing_one_isnt_noticed() {
    let mut rig = Rig::connected(1, "room", 2);
    rig.run(|client, time| client.closed(0, time));
    let event = rig.post("one");
    rig.get(1, json!(["OK", event["id"], true, ""]));
    assert_eq!(
        (rig.sent.len(), &rig.heard[..]),
        (1, &[Heard::Stored(7)][..])
    );
    rig.run(|client, time| client.closed(1, time));
    assert_eq!(rig.heard, [Heard::Stored(7), Heard::Lost]);
    assert_eq!(Rig::new(1, "room", 0).heard, [Heard::Lost]);
}

#[test]
fn a_dead_socket_is_noticed_and_called_again() {
    let noticings: [fn(&mut Rig); 3] = [
        |rig| drop(rig.post("one")),
        |rig| rig.run(Client::wake),
        |rig| rig.wait(25_001),
    ];
    for notice in noticings {
        let mut rig = Rig::connected(1, "room", 1);
        notice(&mut rig);
        rig.wait(4000);
        assert_eq!(rig.heard, []);
        rig.wait(1);
        assert_eq!((&rig.heard[..], rig.opened), (&[Heard::Lost][..], 1));
        rig.wait(400);
        rig.connect(0);
        assert_eq!(
            (&rig.heard[..], rig.opened),
            (&[Heard::Lost, Heard::Ready][..], 2)
        );
    }
}

#[test]
fn only_a_device_that_has_spoken_says_farewell() {
    let mut rig = Rig::connected(1, "room", 1);
    rig.run(Client::leave);
    assert_eq!(rig.sent, []);
    rig.post("one");
    rig.run(Client::leave);
    assert_eq!(
        rig.last_event()["tags"][0][1],
        Room::of_secret(b"room").address("bye")
    );
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: prop::test_runner::RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_garbled_event_is_never_heard_as_something_else(place in any::<prop::sample::Index>(), noise in ".{1,8}") {
        let mut text = json!(["EVENT", "1", Rig::connected(1, "room", 1).post("one")]).to_string();
        text.insert_str(place.index(text.len()), &noise);
        let mut rig = Rig::connected(2, "room", 1);
        rig.run(|client, time| client.receive(0, &text, time));
        prop_assert!(rig.texts().iter().all(|&(text, _)| text == "one"));
    }
}
