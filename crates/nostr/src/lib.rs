//! Carries text between the devices in a room, through Nostr relays that can neither read nor forge it.
//!
//! There is no socket, clock or entropy here: a [`Client`] is told what happened, and says what to do.

pub mod nip44;

mod client;
mod connection;
mod event;
mod keys;
mod relay;

pub use client::{Client, Output, Time};
pub use connection::{Connection, Heard, Order, Post, Room};
pub use event::{Event, KEPT_FOR_S, KIND, LONGEST_MESSAGE, room_in};
pub use keys::{Keys, PublicKey, Signature};
