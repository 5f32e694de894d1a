//! A live series as it is saved. One form serves every game, and is read without the rules or the keys.

use asobiba_rules::Malformed;
use base64::prelude::{BASE64_STANDARD_NO_PAD, Engine};
use serde::{Deserialize, Serialize};

use super::LiveGame;
use super::statement::pack;
use super::table::{Role, Table, Ticket};
use super::timing::Used;
use crate::friend::{KIND, Names};
use crate::saves::{Dated, Fact, Merge, Progress, Store, Stored, Subject, key_of};
use crate::summary::{Waiting, WithFriend};
use crate::versus::Portable;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Save {
    names: Names,
    self_named: bool,
    /// What lists show of it. There is none for a series that was only looked at, or watched.
    listed: Option<WithFriend>,
    seat: Packed,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Seat {
    secret: [u8; 32],
    table: Table,
    is_shared: bool,
    delivered: u32,
    checkpoint: Option<(Used, u64)>,
    /// As JSON.
    private: String,
    /// The game for which `private` holds the visitor's secret.
    has_secret_of: Option<u16>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
struct Packed(Seat);

impl From<Packed> for String {
    fn from(Packed(seat): Packed) -> Self {
        BASE64_STANDARD_NO_PAD.encode(pack(&seat))
    }
}

impl TryFrom<String> for Packed {
    type Error = Malformed;

    fn try_from(text: String) -> Result<Self, Malformed> {
        let bytes = BASE64_STANDARD_NO_PAD.decode(text).or(Err(Malformed))?;
        postcard::from_bytes(&bytes).map(Self).or(Err(Malformed))
    }
}

fn private_of<G: Portable>(game: &LiveGame<G>) -> String {
    serde_json::to_string(&G::private(game.game())).expect("it has only text keys")
}

impl Save {
    pub(super) fn name(page: &str, ticket: Ticket) -> String {
        format!("{page}-{}", ticket.id(None))
    }

    pub(super) fn of<G: Portable>(game: &LiveGame<G>) -> Self {
        let is_untouched = game.is_invitation() && !game.is_shared && game.course.moves.is_empty();
        let listed = (game.may_act() && !is_untouched).then(|| WithFriend {
            link: game.link(),
            friend: game.name_of(game.side().other()),
            waiting: game.waiting(),
            finish: game.finish(),
            moves: G::moves_made(game.game()),
            saved_at: 0,
            earlier: game.earlier(),
            is_timed: game.is_timed(),
        });
        let seat = Seat {
            secret: game.secret,
            table: game.table.clone(),
            is_shared: game.is_shared,
            delivered: game.delivered,
            checkpoint: game.timer.checkpoint,
            private: private_of(game),
            has_secret_of: G::own_key(game.game()).map(|_| game.number),
        };
        Self {
            names: game.typed_names.clone(),
            self_named: game.is_self_named,
            listed,
            seat: Packed(seat),
        }
    }

    /// The other has the secret of the game that is being played here.
    fn lacks_what(&self, other: &Self) -> bool {
        let (ours, theirs) = (&self.seat.0, &other.seat.0);
        ours.secret == theirs.secret
            && ours.has_secret_of.is_none()
            && theirs.has_secret_of == Some(ours.table.latest_game())
    }

    pub(super) fn open<G: Portable>(self) -> Option<LiveGame<G>> {
        let mut game = LiveGame::new(self.seat.0.secret, self.seat.0.table.clone())?;
        self.put_into(&mut game);
        Some(game)
    }

    pub(super) fn put_into<G: Portable>(self, game: &mut LiveGame<G>) {
        let Packed(seat) = self.seat;
        if seat.secret != game.secret {
            let Some(other) = LiveGame::new(seat.secret, seat.table.clone()) else {
                return;
            };
            *game = other;
        }
        (game.typed_names, game.is_self_named) = (self.names, self.self_named);
        (game.is_shared, game.delivered, game.timer.checkpoint) =
            (seat.is_shared, seat.delivered, seat.checkpoint);
        if seat.table != game.table || seat.private != private_of(game) {
            game.table = seat.table;
            game.show(serde_json::from_str(&seat.private).unwrap_or_default());
        }
    }
}

impl Stored for Save {
    const KIND: &'static str = KIND;
    const PREFIX: &'static str = "live-";
    const IS_DEALT: bool = true;

    fn subject(_: &str) -> Subject {
        Subject::Friend
    }

    fn facts(&self) -> Vec<Fact> {
        let Some(listed) = &self.listed else {
            return Vec::new();
        };
        let mut facts = Fact::texts([&listed.friend]);
        facts.extend([Fact::Moves(listed.moves), Fact::Standing(listed.finish)]);
        facts
    }

    fn progress(&self) -> Progress {
        match &self.listed {
            None => Progress::Blank,
            Some(listed) if listed.waiting == Waiting::Nothing => Progress::Over,
            Some(_) => Progress::UnderWay,
        }
    }

    fn carries_on(&self, earlier: &Self) -> bool {
        let (ours, theirs) = (&self.seat.0, &earlier.seat.0);
        let follows = |role| {
            theirs
                .table
                .said(role)
                .is_none_or(|old| ours.table.said(role).is_some_and(|new| new.follows(old)))
        };
        ours.secret == theirs.secret && Role::BOTH.into_iter().all(follows)
    }

    fn merge(ours: &Dated<Self>, theirs: &Dated<Self>) -> Merge {
        match (
            ours.data.carries_on(&theirs.data),
            theirs.data.carries_on(&ours.data),
        ) {
            // A device that only watched takes the seat.
            _ if ours.data.listed.is_none() && theirs.data.listed.is_some() => Merge::Take,
            // A duel's secret is on the device that chose it, however far another has followed the game.
            _ if ours.data.lacks_what(&theirs.data) => Merge::TakeAndSetAside,
            (true, true) if !theirs.data.lacks_what(&ours.data) => Merge::later(ours, theirs),
            (true, _) => Merge::Keep,
            (false, true) if !theirs.data.lacks_what(&ours.data) => Merge::Take,
            (false, _) => Merge::KeepAndSetAside,
        }
    }
}

/// Of the live games on that page. It reads only what is listed, so the game's first screen needs none of live play.
pub fn summaries(page: &str, store: &Store) -> Vec<WithFriend> {
    #[derive(Deserialize)]
    struct Listing {
        listed: Option<WithFriend>,
    }
    let saves = store.fields_from(&key_of::<Save>(page)).into_iter();
    saves
        .filter_map(|(saved_at, Listing { listed })| {
            Some(WithFriend {
                saved_at,
                ..listed?
            })
        })
        .collect()
}
