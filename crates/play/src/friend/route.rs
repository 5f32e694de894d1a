//! The links of a game with a friend.

use std::fmt;

use asobiba_rules::Dice;

use super::game::Origin;
use super::turn_link::{TurnLink, id_bytes, id_from};
use super::{Action, FriendGame, News, Turns, usual_name};
use crate::route::{Address, BadLink, Routable};
use crate::saves::{Store, UNTOUCHED, Writes};
use crate::versus::{Honesty, Portable, Side};
use crate::{Context, Driver, World, link_code};

pub(crate) const FRIEND: &str = "friend";
/// Not `friend`, so that a link that lost its query can't pass for a new game.
const MOVE: &str = "move";
const ID: &str = "id";
const AFTER: &str = "after";
const FROM: &str = "from";
const TO: &str = "to";
const CODE: &str = "g";

#[derive(Clone, Debug, PartialEq)]
pub enum Link {
    New,
    /// A game that this browser holds.
    Kept(u64),
    /// The game that follows that one, with sides swapped.
    Rematch(u64),
    /// As yet unread.
    Turn {
        code: String,
        from: String,
        /// Only the links of earlier releases have it.
        to: String,
    },
}

#[derive(Clone, PartialEq)]
pub struct Route<G: Portable> {
    pub link: Link,
    /// Where the link led, once it is followed.
    pub game: Option<FriendGame<G>>,
}

/// Why a link leads to no game. Nothing has changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    Mangled,
    NotHere,
    NoSecret,
}

pub fn is_link(address: &Address) -> bool {
    [FRIEND, MOVE].contains(&address.mode.as_str())
}

pub fn new_game_link<G: Portable>() -> String {
    Link::New.on(G::PAGE)
}

impl Link {
    /// On a game's page.
    pub fn on(&self, page: &str) -> String {
        let page = |mode| Address::new(page, mode);
        let address = match self {
            Self::New => page(FRIEND),
            Self::Kept(id) => page(FRIEND).with(ID, id),
            Self::Rematch(id) => page(FRIEND).with(AFTER, id),
            // The code has a checksum, so with the names before it any cut is noticed.
            Self::Turn { code, from, to } => {
                let names = [(FROM, from), (TO, to)]
                    .into_iter()
                    .filter(|(_, name)| !name.is_empty());
                let address =
                    names.fold(page(MOVE), |address, (key, name)| address.with(key, name));
                address.with(CODE, code)
            }
        };
        address.to_string()
    }
}

impl<G: Portable> Routable for Route<G> {
    type Fault = Fault;

    fn read(address: &Address) -> Result<Self, BadLink<Fault>> {
        let number = |name| address.word(name)?.parse().ok();
        let text = |name| address.value(name).unwrap_or_default().to_owned();
        let link = match (address.mode.as_str(), number(ID), number(AFTER)) {
            (FRIEND, Some(id), _) => Link::Kept(id),
            (FRIEND, _, Some(id)) => Link::Rematch(id),
            (FRIEND, ..) if !address.has_query() => Link::New,
            (FRIEND | MOVE, ..) => Link::Turn {
                code: text(CODE),
                from: text(FROM),
                to: text(TO),
            },
            _ => return Err(BadLink::NoSuchPage),
        };
        Ok(Self { link, game: None })
    }

    fn follow(self, store: &mut Store, world: &mut World) -> Result<Self, Fault> {
        let game = match &self.link {
            Link::Turn { code, from, to } => deliver(
                TurnLink::read(code, from, to).ok_or(Fault::Mangled)?,
                store,
                world,
            )?,
            Link::Kept(id) => held(*id, store).ok_or(Fault::NotHere)?,
            Link::New => start(store, world),
            Link::Rematch(id) => rematch(*id, store, world)?,
        };
        Ok(Self {
            game: Some(game),
            ..self
        })
    }
}

impl<G: Portable> fmt::Display for Route<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(
            &self
                .game
                .as_ref()
                .map_or_else(|| self.link.on(G::PAGE), FriendGame::link),
        )
    }
}

fn held<G: Portable>(id: u64, store: &Store) -> Option<FriendGame<G>> {
    store.load(&id.to_string())
}

/// A game that was started and never played is used again, so that looking leaves nothing behind.
fn start<G: Portable>(store: &mut Store, world: &mut World) -> FriendGame<G> {
    let mut digests = store.digests::<FriendGame<G>>().into_iter();
    let unused = digests.find(|(_, played)| played.is_none());
    let unused =
        unused.and_then(|(name, _)| Some((store.load_dated::<FriendGame<G>>(&name)?, name)));
    let id = id_from(world.dice.bytes());
    let mut writes = Writes::default();
    let game = match unused {
        Some((unused, _)) if unused.saved_at == UNTOUCHED => return unused.data,
        // An earlier release's backup may have given its id to another device.
        Some((unused, name)) => {
            writes.remove::<FriendGame<G>>(&name);
            FriendGame { id, ..unused.data }
        }
        None => {
            let side = Turns::<G>::NONE.to_move().unwrap_or(Side::First);
            let mut game = FriendGame::new(id, side, Origin::Started);
            game.names.own = usual_name(store);
            game
        }
    };
    let saved_at = if game.is_self_named {
        world.now
    } else {
        UNTOUCHED
    };
    writes.keep(&game.save_name(), &game, saved_at);
    store.write(writes);
    game
}

/// Its id follows from the last game's, so that two friends who both ask for it get one game.
fn rematch<G: Portable>(
    id: u64,
    store: &mut Store,
    world: &mut World,
) -> Result<FriendGame<G>, Fault> {
    let last = held::<G>(id, store).ok_or(Fault::NotHere)?;
    let id = id_from(link_code::digest(&[b"rematch", &id_bytes(id)]));
    Ok(held(id, store).unwrap_or_else(|| {
        let mut game = FriendGame::new(id, last.side.other(), Origin::Rematch);
        G::follow_on(&mut game.play.game, last.game());
        game.names = last.names;
        Context::once(store, world, |context| {
            context.keep(&game.save_name(), &game)
        });
        game
    }))
}

fn deliver<G: Portable>(
    mut link: TurnLink<G>,
    store: &mut Store,
    world: &mut World,
) -> Result<FriendGame<G>, Fault> {
    let held = held(link.id, store);
    let is_new = held.is_none();
    let game = held.unwrap_or_else(|| FriendGame::new(link.id, link.from.other(), Origin::Opened));
    if game.own_honesty_in(&link.turns) == Some(Honesty::Unchecked) {
        return Err(Fault::NoSecret);
    }
    if is_new && link.names.own.is_empty() {
        link.names.own = usual_name(store);
    }
    let game = Driver::send_once(
        &game.save_name(),
        game,
        Action::Receive(Box::new(link)),
        store,
        world,
    );
    let news = if is_new { Some(News::Taken) } else { game.news };
    Ok(FriendGame {
        news,
        ..FriendGame::clone(&game)
    })
}
