use std::fmt;

use asobiba_rules::bingo::{MOST_CARDS, WordList, scanned};
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;

use super::guest::GuestCards;
use super::typed::{read_card, read_code, read_number};
use super::{CardNumber, Design, Kind, Pack, Prompts, RoomCode, Set, guest};
use crate::route::{Address, BadLink, Routable};
use crate::saves::Store;
use crate::text::narrow;
use crate::{Driver, World};

pub const PAGE: &str = "bingo";

#[derive(Clone, Debug, PartialEq)]
pub enum Route {
    /// The single card.
    Hand,
    /// The set-up of the event with that name, or else of the latest.
    Host {
        event: Option<String>,
        step: Step,
    },
    Events,
    /// Asks for what the host read out.
    Join,
    /// Asks for the number of a card, and passes on the pattern that is in play.
    AskNumber(Pack, Design),
    /// Deals this phone a card, unless it has one of the set.
    Scan(Set, Option<Design>),
    Guest {
        set: Set,
        card: CardNumber,
        pattern: Option<Design>,
    },
    /// A guest's place in a live room.
    Live(RoomCode),
    Print(Pack),
    Caller(Pack),
    /// For that set, or else for whichever is being called.
    Screen(Option<Pack>),
    /// On another device than the caller's.
    LiveScreen(RoomCode),
    Results(Pack),
}

/// Of the set-up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Step {
    #[default]
    Contents,
    Title,
    Handout,
    Prizes,
    Preview,
}

impl Step {
    pub const ALL: [Self; 5] = [
        Self::Contents,
        Self::Title,
        Self::Handout,
        Self::Prizes,
        Self::Preview,
    ];
}

/// The part of a set's link that can't be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkFault {
    Words,
    Code,
    Card,
    Count,
    Balls,
    Pattern,
    Room,
}

impl Route {
    pub const HOST: Self = Self::Host {
        event: None,
        step: Step::Contents,
    };

    pub fn card(set: Set, card: CardNumber) -> Self {
        let pattern = None;
        Self::Guest { set, card, pattern }
    }

    fn read_card(address: &Address) -> Result<Self, LinkFault> {
        let has = |name| address.value(name).is_some();
        let pattern = address.word("pattern").map(|word| word.parse());
        let pattern = pattern.transpose().or(Err(LinkFault::Pattern))?;
        if has("card") {
            let set = read_set(address)?;
            let is_known = |&card: &CardNumber| card <= MOST_CARDS.into() || scanned::holds(card);
            let card = read_value(address, "card", |text| {
                read_card(text, narrow).filter(is_known)
            });
            Ok(Self::Guest {
                set,
                card: card.ok_or(LinkFault::Card)?,
                pattern,
            })
        } else if has("deal") {
            Ok(Self::Scan(read_set(address)?, pattern))
        } else if has("cards") {
            Ok(Self::AskNumber(
                read_pack(address)?,
                pattern.unwrap_or_default(),
            ))
        } else if ["set", "words", "balls", "pattern"].into_iter().any(has) {
            // A guest needn't know how many cards there are.
            Ok(Self::AskNumber(
                Pack::new(read_set(address)?, MOST_CARDS),
                pattern.unwrap_or_default(),
            ))
        } else {
            Ok(Self::Hand)
        }
    }
}

impl Routable for Route {
    type Fault = LinkFault;

    fn read(address: &Address) -> Result<Self, BadLink<LinkFault>> {
        Ok(match address.mode.as_str() {
            "" => Self::read_card(address)?,
            "host" => {
                let step = read_count(address, "step")
                    .and_then(|step| Step::ALL.get(usize::from(step) - 1));
                Self::Host {
                    event: address.value("event").map(String::from),
                    step: step.copied().unwrap_or_default(),
                }
            }
            "live" => Self::Live(read_room(address)?),
            "events" => Self::Events,
            "join" => Self::Join,
            "print" => Self::Print(read_pack(address)?),
            "caller" => Self::Caller(read_pack(address)?),
            "screen" if !address.has_query() => Self::Screen(None),
            "screen" if address.value("room").is_some() => Self::LiveScreen(read_room(address)?),
            "screen" => Self::Screen(Some(read_pack(address)?)),
            "results" => Self::Results(read_pack(address)?),
            _ => return Err(BadLink::NoSuchPage),
        })
    }

    /// A host's links are followed by [`event`](super::event), whose code a guest doesn't fetch.
    fn follow(self, store: &mut Store, world: &mut World) -> Result<Self, LinkFault> {
        let (set, card, pattern) = match self {
            Self::Guest { set, card, pattern } => (set, Some(card), pattern),
            Self::Scan(set, pattern) => (set, None, pattern),
            route => return Ok(route),
        };
        let card = card
            .or_else(|| GuestCards::last_opened(&set, store))
            .unwrap_or_else(|| scanned::pick(&mut world.dice));
        let (name, cards) = (
            GuestCards::save_name(&set, card),
            GuestCards::new(&set, card),
        );
        Driver::send_once(&name, cards, guest::Action::Open(pattern), store, world);
        Ok(Self::card(set, card))
    }
}

impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let page = |mode| Address::new(PAGE, mode);
        let for_guests = |pattern: Option<Design>| page("").with_any("pattern", pattern);
        let address = match self {
            Self::Hand => page(""),
            Self::Host { event, step } => page("host")
                .with_any("event", event.as_ref())
                .with_any("step", (*step != Step::Contents).then_some(*step as u8 + 1)),
            Self::Events => page("events"),
            Self::Join => page("join"),
            Self::AskNumber(pack, pattern) => with_pack(
                for_guests(Some(*pattern).filter(|&pattern| pattern != Design::LINE)),
                pack,
            ),
            Self::Scan(set, pattern) => {
                with_set(page("").with("deal", "").with_any("pattern", *pattern), set)
            }
            Self::Guest { set, card, pattern } => {
                with_set(for_guests(*pattern), set).with("card", card)
            }
            Self::Live(code) => page("live").with("room", code),
            Self::LiveScreen(code) => page("screen").with("room", code),
            Self::Screen(None) => page("screen"),
            Self::Print(pack) => with_pack(page("print"), pack),
            Self::Caller(pack) => with_pack(page("caller"), pack),
            Self::Screen(Some(pack)) => with_pack(page("screen"), pack),
            Self::Results(pack) => with_pack(page("results"), pack),
        };
        address.fmt(f)
    }
}

/// The code comes last, so that a link cut short never reads as a set of another kind.
fn with_set(address: Address, set: &Set) -> Address {
    let address = match &set.kind {
        Kind::Numbers => address,
        Kind::Ninety => address.with("balls", 90),
        Kind::Words(words) => address.with("words", write_list(words)),
        Kind::Pictures(ids) => address.with("pictures", write_list(ids)),
    };
    address.with("set", &set.code)
}

fn with_pack(mut address: Address, pack: &Pack) -> Address {
    if !pack.prompts.is_empty() {
        address = address.with("calls", URL_SAFE_NO_PAD.encode(pack.prompts.to_string()));
    }
    with_set(address, &pack.set).with("cards", pack.cards)
}

fn read_pack(address: &Address) -> Result<Pack, LinkFault> {
    let set = read_set(address)?;
    let cards = read_count(address, "cards").ok_or(LinkFault::Count)?;
    let read = |encoded| Prompts::read(&decode(encoded)?, set.kind.list()?.deck().balls());
    let prompts = address
        .value("calls")
        .map_or(Some(Prompts::default()), read);
    let prompts = prompts.ok_or(LinkFault::Words)?;
    Ok(Pack {
        set,
        cards,
        prompts,
    })
}

fn read_set(address: &Address) -> Result<Set, LinkFault> {
    let list = |value| read_list(value).map(Into::into).ok_or(LinkFault::Words);
    let balls = address.word("balls");
    let kind = match (
        address.value("words"),
        address.value("pictures"),
        balls.as_deref(),
    ) {
        (Some(words), _, None) => Kind::Words(list(words)?),
        (None, Some(ids), None) => Kind::Pictures(list(ids)?),
        (None, None, None | Some("75")) => Kind::Numbers,
        (None, None, Some("90")) => Kind::Ninety,
        _ => return Err(LinkFault::Balls),
    };
    let code = address
        .word("set")
        .and_then(|code| read_code(&code, narrow));
    let code = code.ok_or(LinkFault::Code)?;
    Ok(Set { code, kind })
}

fn read_room(address: &Address) -> Result<RoomCode, LinkFault> {
    read_value(address, "room", |text| text.parse().ok()).ok_or(LinkFault::Room)
}

fn read_count(address: &Address, name: &str) -> Option<u16> {
    read_value(address, name, |text| read_number(text, MOST_CARDS, narrow))
}

/// Whole, or else without what a message ran on with.
fn read_value<T>(address: &Address, name: &str, read: impl Fn(&str) -> Option<T>) -> Option<T> {
    read(&address.text(name)?).or_else(|| read(&address.word(name)?))
}

fn write_list(list: &WordList) -> String {
    let encoded = URL_SAFE_NO_PAD.encode(list.to_string());
    format!("{encoded}.{}", list.fingerprint())
}

fn read_list(value: &str) -> Option<WordList> {
    let (encoded, fingerprint) = value.split_once('.')?;
    let list: WordList = decode(encoded)?.parse().ok()?;
    (list.fingerprint().to_string() == fingerprint).then_some(list)
}

/// A mail program may have wrapped the link, and another encoder padded it.
fn decode(encoded: &str) -> Option<String> {
    let encoded: String = encoded.split_ascii_whitespace().collect();
    String::from_utf8(URL_SAFE_NO_PAD.decode(encoded.trim_end_matches('=')).ok()?).ok()
}
