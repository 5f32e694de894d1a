use std::rc::Rc;

use asobiba_rules::Malformed;
use asobiba_rules::bingo::{MOST_CARDS, SetCode};
use serde::{Deserialize, Serialize};

use crate::Context;
use crate::bingo::{Kind, Room, Set};
use crate::saves::{Dated, Stored, Subject};

/// A set whose cards may be in guests' hands, whatever the form says now. It is saved under its id.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(into = "Form", try_from = "Form")]
pub struct UsedSet {
    /// With the most cards that it has had.
    pub room: Room,
}

#[derive(Serialize, Deserialize)]
struct Form {
    code: SetCode,
    /// A word list's text.
    words: Option<String>,
    cards: u16,
}

impl UsedSet {
    pub(super) fn keep(mut room: Room, context: &mut Context) {
        let id = room.set.id();
        if let Some(before) = context.store.load::<Self>(&id) {
            room.cards = room.cards.max(before.room.cards);
        }
        context.keep(&id, &Self { room });
    }

    pub fn latest_first(records: &[(String, Dated<Self>)]) -> Vec<Room> {
        let mut used: Vec<_> = records.iter().map(|(_, record)| record).collect();
        used.sort_by_key(|record| record.saved_at);
        used.iter()
            .rev()
            .map(|record| record.data.room.clone())
            .collect()
    }

    /// The set that a host may think `set` still is: it has the same code, and other cards.
    /// There is none once `set` has been used itself.
    pub fn replaced_by<'a>(set: &Set, latest_first: &'a [Room]) -> Option<&'a Room> {
        let is_new = latest_first.iter().all(|used| used.set != *set);
        let namesake = latest_first.iter().find(|used| used.set.code == set.code);
        namesake.filter(|_| is_new)
    }
}

impl From<UsedSet> for Form {
    fn from(UsedSet { room }: UsedSet) -> Self {
        Self {
            code: room.set.code,
            words: match room.set.kind {
                Kind::Numbers => None,
                Kind::Words(words) => Some(words.to_string()),
            },
            cards: room.cards,
        }
    }
}

impl TryFrom<Form> for UsedSet {
    type Error = Malformed;

    fn try_from(Form { code, words, cards }: Form) -> Result<Self, Malformed> {
        let kind = match words {
            None => Kind::Numbers,
            Some(words) => Kind::Words(Rc::new(words.parse()?)),
        };
        let (set, cards) = (Set { code, kind }, cards.clamp(1, MOST_CARDS));
        Ok(Self {
            room: Room { set, cards },
        })
    }
}

impl Stored for UsedSet {
    const KIND: &'static str = "bingo-set";

    fn subject(_: &str) -> Subject {
        Subject::BingoHost
    }

    fn preview(&self) -> String {
        format!("{} × {}", self.room.set.name(), self.room.cards)
    }

    fn carries_on(&self, earlier: &Self) -> bool {
        self.room.set == earlier.room.set && self.room.cards >= earlier.room.cards
    }
}
