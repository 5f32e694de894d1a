//! What a model asks of a [`Client`](crate::Client), and hears from it.

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::PublicKey;

#[derive(Clone, Debug, PartialEq)]
pub struct Room {
    /// All that a relay knows of it.
    pub name: String,
    pub key: [u8; 32],
}

impl Room {
    pub fn of_secret(secret: &[u8]) -> Self {
        let derive = |purpose: &[u8]| Sha256::digest([purpose, secret].concat());
        Self {
            name: hex::encode(&derive(b"asobiba room name")[..16]),
            key: derive(b"asobiba room key").into(),
        }
    }

    pub fn address(&self, slot: &str) -> String {
        format!("{}:{slot}", self.name)
    }
}

/// One device's place in a room. A relay keeps each device's last text in each slot.
#[derive(Clone, Debug, PartialEq)]
pub struct Connection {
    pub room: Room,
    /// The device's own, for signing.
    pub secret: [u8; 32],
    /// Those that it listens to at first.
    pub slots: Vec<String>,
    /// The slot in which it says that it is leaving, if it has said anything else.
    pub farewell: Option<&'static str>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Post {
    pub slot: String,
    pub text: String,
    /// It comes back in [`Heard::Stored`].
    pub number: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Order {
    /// It is dropped if no relay is there. Post again on [`Heard::Ready`].
    Post(Post),
    /// From now on, hear only these.
    Trust(Vec<PublicKey>),
    /// From now on, listen to these slots. What a relay holds in a new one is heard too.
    Listen(Vec<String>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Heard {
    /// A relay has been reached, and has told all that it holds.
    Ready,
    /// A relay took the post with that number.
    Stored(u32),
    /// No relay can be reached.
    Lost,
    Message {
        author: PublicKey,
        slot: String,
        text: String,
        /// It was sent just now, as far as one can tell.
        is_live: bool,
    },
}
