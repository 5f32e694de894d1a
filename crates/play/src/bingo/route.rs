use std::fmt;

use asobiba_rules::bingo::{MOST_CARDS, WordList};
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;

use super::typed::{read_code, read_number};
use super::{Kind, Room, Set};
use crate::route::{Address, BadLink};
use crate::text::narrow;

pub const PAGE: &str = "bingo";

#[derive(Clone, Debug, PartialEq)]
pub enum Route {
    /// The single card.
    Hand,
    Host,
    /// Asks for a set's code and a card's number.
    Join,
    /// Asks for the number alone.
    JoinRoom(Room),
    Guest {
        set: Set,
        card: u16,
    },
    Print(Room),
    Caller(Room),
}

/// The part of a set's link that can't be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkFault {
    Words,
    Code,
    Card,
    Count,
}

impl Route {
    pub(crate) fn read(address: &Address) -> Result<Self, BadLink> {
        let route = match address.mode.as_str() {
            "" => Self::read_card(address),
            "host" => Ok(Self::Host),
            "join" => Ok(Self::Join),
            "print" => read_room(address).map(Self::Print),
            "caller" => read_room(address).map(Self::Caller),
            _ => return Err(BadLink::NoSuchPage),
        };
        route.map_err(BadLink::Bingo)
    }

    fn read_card(address: &Address) -> Result<Self, LinkFault> {
        let has = |name| address.value(name).is_some();
        if has("card") {
            let set = read_set(address)?;
            let card = read_count(address, "card").ok_or(LinkFault::Card)?;
            Ok(Self::Guest { set, card })
        } else if has("cards") {
            read_room(address).map(Self::JoinRoom)
        } else if has("set") || has("words") {
            // A guest needn't know how many cards there are.
            let (set, cards) = (read_set(address)?, MOST_CARDS);
            Ok(Self::JoinRoom(Room { set, cards }))
        } else {
            Ok(Self::Hand)
        }
    }
}

impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let of_room = |mode, room: &Room| address_of(mode, &room.set).with("cards", room.cards);
        let address = match self {
            Self::Hand => Address::new(PAGE, ""),
            Self::Host => Address::new(PAGE, "host"),
            Self::Join => Address::new(PAGE, "join"),
            Self::JoinRoom(room) => of_room("", room),
            Self::Guest { set, card } => address_of("", set).with("card", card),
            Self::Print(room) => of_room("print", room),
            Self::Caller(room) => of_room("caller", room),
        };
        address.fmt(f)
    }
}

/// The words come first, so that a link cut short never reads as a set of numbers.
fn address_of(mode: &str, set: &Set) -> Address {
    let page = Address::new(PAGE, mode);
    let page = match &set.kind {
        Kind::Numbers => page,
        Kind::Words(words) => page.with("words", write_words(words)),
    };
    page.with("set", &set.code)
}

fn read_room(address: &Address) -> Result<Room, LinkFault> {
    let set = read_set(address)?;
    let cards = read_count(address, "cards").ok_or(LinkFault::Count)?;
    Ok(Room { set, cards })
}

fn read_set(address: &Address) -> Result<Set, LinkFault> {
    let kind = match address.value("words") {
        Some(words) => Kind::Words(read_words(words).ok_or(LinkFault::Words)?.into()),
        None => Kind::Numbers,
    };
    let code = address
        .value("set")
        .and_then(|code| read_code(code, narrow));
    let code = code.ok_or(LinkFault::Code)?;
    Ok(Set { code, kind })
}

fn read_count(address: &Address, name: &str) -> Option<u16> {
    read_number(address.value(name)?, MOST_CARDS, narrow)
}

fn write_words(words: &WordList) -> String {
    let encoded = URL_SAFE_NO_PAD.encode(words.to_string());
    format!("{encoded}.{}", words.fingerprint())
}

fn read_words(value: &str) -> Option<WordList> {
    let (encoded, fingerprint) = value.split_once('.')?;
    // A mail program may have wrapped the link, and another encoder padded it.
    let encoded: String = encoded.split_ascii_whitespace().collect();
    let bytes = URL_SAFE_NO_PAD.decode(encoded.trim_end_matches('=')).ok()?;
    let words: WordList = String::from_utf8(bytes).ok()?.parse().ok()?;
    (words.fingerprint().to_string() == fingerprint).then_some(words)
}
