use std::fmt;

use asobiba_rules::hit_and_blow::Secrets;

use super::{Action, Challenge, Guessing, RUN_LENGTHS};
use crate::route::{Address, BadLink};
use crate::saves::Store;
use crate::{Driver, World};

pub const PAGE: &str = "hit-and-blow";
const DAILY: &str = "daily";
const TIME_ATTACK: &str = "time-attack";
const CHALLENGE: &str = "challenge";
const COMPUTER: &str = "computer";
const CODE: &str = "code";
const ID: &str = "id";

#[derive(Clone, Debug, PartialEq)]
pub enum Route {
    Classic,
    Daily,
    TimeAttack,
    /// A time attack on a friend's secrets.
    Race(Secrets),
    /// Choosing a secret for a friend.
    Compose,
    Challenge(Challenge),
    ComputerGuesses,
}

/// A link whose secrets were cut short or changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MangledLink {
    Race,
    Challenge,
}

/// `None` unless the link holds one of those numbers of secrets.
fn secrets_in(address: &Address, counts: &[usize]) -> Option<Secrets> {
    let secrets = Secrets::from_link_code(&address.word(CODE)?).ok()?;
    counts.contains(&secrets.codes().len()).then_some(secrets)
}

fn challenge_in(address: &Address) -> Option<Challenge> {
    Some(Challenge {
        secret: secrets_in(address, &[1])?,
        id: address.word(ID).map(|id| id.parse()).transpose().ok()?,
    })
}

impl Route {
    pub(crate) fn read(address: &Address) -> Result<Self, BadLink> {
        match address.mode.as_str() {
            "" => Ok(Self::Classic),
            DAILY => Ok(Self::Daily),
            TIME_ATTACK if address.has_query() => secrets_in(address, &RUN_LENGTHS)
                .map(Self::Race)
                .ok_or(BadLink::HitAndBlow(MangledLink::Race)),
            TIME_ATTACK => Ok(Self::TimeAttack),
            CHALLENGE if address.has_query() => challenge_in(address)
                .map(Self::Challenge)
                .ok_or(BadLink::HitAndBlow(MangledLink::Challenge)),
            CHALLENGE => Ok(Self::Compose),
            COMPUTER => Ok(Self::ComputerGuesses),
            _ => Err(BadLink::NoSuchPage),
        }
    }

    pub(crate) fn follow(self, store: &mut Store, world: &mut World) -> Self {
        let action = match self {
            Self::Daily => {
                let fresh = Guessing::daily(world);
                Driver::send_once(Guessing::DAILY_SAVE, fresh, Action::Arrive, store, world);
                return self;
            }
            Self::TimeAttack => Action::Arrive,
            Self::Race(secrets) => Action::Race(secrets),
            _ => return self,
        };
        let fresh = Guessing::time_attack(world);
        Driver::send_once(Guessing::TIME_ATTACK_SAVE, fresh, action, store, world);
        Self::TimeAttack
    }
}

impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let page = |mode| Address::new(PAGE, mode);
        let address = match self {
            Self::Classic => page(""),
            Self::Daily => page(DAILY),
            Self::TimeAttack => page(TIME_ATTACK),
            Self::Race(secrets) => page(TIME_ATTACK).with(CODE, secrets.to_link_code()),
            Self::Compose => page(CHALLENGE),
            // The code has a checksum, so with the id before it any cut is noticed.
            Self::Challenge(Challenge { secret, id }) => {
                let address = page(CHALLENGE);
                let address = id.iter().fold(address, |address, id| address.with(ID, id));
                address.with(CODE, secret.to_link_code())
            }
            Self::ComputerGuesses => page(COMPUTER),
        };
        address.fmt(f)
    }
}
