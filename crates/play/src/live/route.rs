//! The links of a live series.

use std::fmt;

use asobiba_nostr::Keys;
use asobiba_rules::Dice;

use super::model::LinkedStatements;
use super::statement::{Terms, pack};
use super::table::{Role, Statements, Table, Ticket};
use super::{Action, LiveGame, News, Save};
use crate::friend::{FRIEND, Fault, usual_name};
use crate::route::{Address, BadLink, Routable};
use crate::saves::{Store, Stored, Writes};
use crate::versus::{Portable, Side};
use crate::{Context, Driver, Model, World, link_code};

const LIVE: &str = "live";

const CODE: &str = "g";
/// An invitation that seems unused may still have been copied from the address bar.
const UNUSED_KEPT_FOR_MS: u64 = asobiba_nostr::KEPT_FOR_S * 1000;

/// Where there is a relay, a new game with a friend is live.
pub fn is_link(address: &Address, has_relay: impl FnOnce() -> bool) -> bool {
    address.mode == LIVE || (address.mode == FRIEND && !address.has_query() && has_relay())
}

fn purpose(page: &str) -> String {
    format!("{page}/{LIVE}")
}

pub(super) fn link(page: &str, ticket: Ticket, statements: Option<&Statements>) -> String {
    let bytes = [pack(&ticket), statements.map(pack).unwrap_or_default()].concat();
    Address::new(page, LIVE)
        .with(CODE, link_code::write(&purpose(page), &bytes))
        .to_string()
}

fn read(page: &str, code: &str) -> Option<(Ticket, Statements)> {
    let bytes = link_code::read(&purpose(page), code)?;
    match postcard::take_from_bytes(&bytes).ok()? {
        (ticket, []) => Some((ticket, [None, None])),
        (ticket, rest) => Some((ticket, postcard::from_bytes(rest).ok()?)),
    }
}

pub struct Route<G: Portable> {
    /// `None` asks for a new series.
    code: Option<String>,
    /// Where the link led, once it is followed.
    pub game: Option<LiveGame<G>>,
}

impl<G: Portable> Routable for Route<G> {
    type Fault = Fault;

    fn read(address: &Address) -> Result<Self, BadLink<Fault>> {
        let code = match address.mode.as_str() {
            FRIEND => None,
            LIVE => Some(address.value(CODE).unwrap_or_default().into()),
            _ => return Err(BadLink::NoSuchPage),
        };
        Ok(Self { code, game: None })
    }

    fn follow(self, store: &mut Store, world: &mut World) -> Result<Self, Fault> {
        let game = match &self.code {
            Some(code) => join(code, store, world),
            None => start(store, world),
        };
        Ok(Self {
            game: Some(game.ok_or(Fault::Mangled)?),
            ..self
        })
    }
}

impl<G: Portable> fmt::Display for Route<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (&self.game, &self.code) {
            (Some(game), _) => f.write_str(&game.link()),
            (_, Some(code)) => Address::new(G::PAGE, LIVE).with(CODE, code).fmt(f),
            _ => Address::new(G::PAGE, FRIEND).fmt(f),
        }
    }
}

fn newcomer<G: Portable>(secret: [u8; 32], ticket: Ticket, store: &Store) -> Option<LiveGame<G>> {
    let mut game = LiveGame::new(
        secret,
        Table {
            ticket,
            statements: [None, None],
        },
    )?;
    game.typed_names.own = usual_name(store);
    Some(game)
}

fn start<G: Portable>(store: &mut Store, world: &mut World) -> Option<LiveGame<G>> {
    let mut writes = Writes::default();
    for (name, save) in store.records::<Save>() {
        if !save.data.is_started() && save.saved_at.saturating_add(UNUSED_KEPT_FOR_MS) < world.now {
            writes.remove::<Save>(&name);
        }
    }
    store.write(writes);

    let secret = world.dice.bytes();
    let ticket = Ticket {
        secret: world.dice.bytes(),
        host: Keys::new(&secret)?.public(),
    };
    let mut game = newcomer::<G>(secret, ticket, store)?;
    let hosts_side = game.course.state().to_move().unwrap_or(Side::First);
    let said = game.first_statement(
        Terms {
            revision: 0,
            hosts_side,
            pace: None,
        },
        None,
    );
    game.table.sign(G::PAGE, Role::Host, said, &game.keys);
    game.show(None);
    Context::once(store, world, |context| {
        context.keep(&game.save_name(), &game.saved())
    });
    Some(game)
}

fn join<G: Portable>(code: &str, store: &mut Store, world: &mut World) -> Option<LiveGame<G>> {
    let (ticket, told) = read(G::PAGE, code)?;
    let name = Save::name(G::PAGE, ticket);
    let (held, arrival) = (
        store.load(&name).and_then(Save::open),
        Action::Link(LinkedStatements(Box::new(told))),
    );
    let is_new = held.is_none();
    let game = held.or_else(|| newcomer(world.dice.bytes(), ticket, store))?;
    let mut driver = Driver::open(&name, game, store);
    let effects = driver.send(arrival, store, world);
    let game = LiveGame::clone(driver.model());
    // A forged link starts nothing.
    if is_new && game.news == Some(News::BadLink) {
        return None;
    }
    store.write(effects.writes);
    Some(game)
}
