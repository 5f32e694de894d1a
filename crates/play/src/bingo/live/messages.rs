//! What passes through the relay. Each message is a whole state, so one that is lost, doubled or late does no harm.

use std::rc::Rc;

use asobiba_nostr::{Connection, Post, PublicKey, Room};
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use serde::{Deserialize, Serialize};

use crate::bingo::broadcast::State;
use crate::bingo::event::Place;
use crate::bingo::{CardNumber, RoomCode};
use crate::link_code::digest;

pub const FOR_PHONES: &str = "phones";
pub const FOR_SCREENS: &str = "screens";
pub const REQUEST: &str = "request";
/// The seats are in so many messages, so that each guest hears few and the host signs few.
pub const SEAT_PAGES: usize = 16;
/// In bytes. With JSON's escapes, twice as many still fit a message.
const PIECE: usize = 30_000;
/// More than the longest programme has.
pub const MOST_PIECES: usize = 100;

/// From the host, in the slots [`FOR_PHONES`] and [`FOR_SCREENS`].
#[derive(Serialize, Deserialize)]
pub struct StateMessage {
    pub number: u64,
    /// The id of its parcel.
    pub programme: String,
    pub state: Rc<State>,
}

/// From the host, in a [`seat_slot`].
#[derive(Serialize, Deserialize)]
pub struct SeatsMessage {
    pub number: u64,
    /// By the guests' ids.
    pub seats: Vec<(String, Seat)>,
}

/// A guest's card, and the answer to their claims.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(into = "SeatRow", from = "SeatRow")]
pub struct Seat {
    pub card: CardNumber,
    pub place: Place,
    /// How many have been answered.
    pub claims: u16,
    /// The card is among the winners of the pattern in play.
    pub has_won: bool,
    /// The place in the programme of the last prize that it won.
    pub prize: Option<usize>,
}

type SeatRow = (CardNumber, Place, u16, bool, Option<usize>);

impl From<Seat> for SeatRow {
    fn from(seat: Seat) -> Self {
        (seat.card, seat.place, seat.claims, seat.has_won, seat.prize)
    }
}

impl From<SeatRow> for Seat {
    fn from((card, place, claims, has_won, prize): SeatRow) -> Self {
        Self {
            card,
            place,
            claims,
            has_won,
            prize,
        }
    }
}

/// From a guest, in the slot [`REQUEST`]. It asks for a seat, and for the answer to any claim that is new.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Request {
    /// Encrypted for the host alone.
    pub name: Option<String>,
    /// How many they have made.
    pub claims: u16,
}

/// From the host, in a [`piece_slot`]: part of a parcel, which is a programme or a picture.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Piece {
    /// How many the parcel has.
    pub of: usize,
    pub text: String,
}

pub fn code_of(host: &PublicKey) -> RoomCode {
    RoomCode::of_hash(digest(&[b"asobiba bingo host", &host.0]))
}

/// Ninety-six bits of their key, which nobody else can match.
pub fn guest_id(key: &PublicKey) -> String {
    URL_SAFE_NO_PAD.encode(&key.0[..12])
}

pub fn seat_page(guest_id: &str) -> usize {
    usize::from(guest_id.bytes().fold(0, u8::wrapping_add)) % SEAT_PAGES
}

pub fn seat_slot(page: usize) -> String {
    format!("seats-{page}")
}

/// With the host's own, as a relay takes a post only if it is dated after the last, which an earlier visit may have made.
pub fn hosts_slots() -> Vec<String> {
    let fixed = [REQUEST, FOR_PHONES, FOR_SCREENS].map(String::from);
    fixed
        .into_iter()
        .chain((0..SEAT_PAGES).map(seat_slot))
        .collect()
}

pub fn programme_id(json: &str) -> String {
    format!(
        "programme-{:016x}",
        u64::from_be_bytes(digest(&[json.as_bytes()]))
    )
}

pub fn piece_slot(parcel: &str, piece: usize) -> String {
    format!("{parcel}.{piece}")
}

pub fn connection(code: RoomCode, secret: [u8; 32], slots: Vec<String>) -> Connection {
    Connection {
        room: Room::of_secret(format!("bingo {code}").as_bytes()),
        secret,
        slots,
        farewell: None,
    }
}

pub fn post(slot: String, message: &impl Serialize) -> Post {
    Post {
        slot,
        text: serde_json::to_string(message).expect("a message has only text keys"),
        number: 0,
    }
}

pub fn pieces(parcel: &str, mut text: &str) -> Vec<Post> {
    let mut cuts = Vec::new();
    while !text.is_empty() {
        let end = (0..=PIECE.min(text.len())).rfind(|&end| text.is_char_boundary(end));
        let (cut, rest) = text.split_at(end.unwrap_or_default());
        cuts.push(cut);
        text = rest;
    }
    let piece = |(number, cut): (usize, &&str)| {
        post(
            piece_slot(parcel, number),
            &Piece {
                of: cuts.len(),
                text: cut.to_string(),
            },
        )
    };
    cuts.iter().enumerate().map(piece).collect()
}
