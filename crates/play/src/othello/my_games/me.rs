//! Who the visitor is in the records that they bring.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use asobiba_rules::othello::Colour;
use asobiba_rules::othello::record::Tags;
use serde::{Deserialize, Serialize};

use crate::othello::{GameDigest, Mine};
use crate::saves::{Dated, Fact, Merge, Store, Stored, Subject};
use crate::text::{joined, narrow};

const NAMES_OFFERED: usize = 4;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Me {
    /// As records have spelt them.
    pub names: Vec<String>,
    /// In a record that names nobody.
    pub colour: Option<Mine>,
    /// The names in the games that were kept by then have been asked about.
    pub(super) asked_until: u64,
    /// No game is reviewed in the background.
    pub is_paused: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Question {
    /// The likeliest first.
    Name(Vec<String>),
    Colour,
}

/// The same for every way of typing one name.
fn folded(name: &str) -> String {
    joined(narrow(name).to_lowercase().split_whitespace(), " ")
}

pub(super) fn names_in(tags: Option<&Tags>) -> Vec<&str> {
    let names = tags
        .into_iter()
        .flat_map(|tags| [tags.black.trim(), tags.white.trim()]);
    names.filter(|name| !name.is_empty()).collect()
}

impl Me {
    pub fn read(store: &Store) -> Self {
        store.load("").unwrap_or_default()
    }

    /// `None` if the record doesn't tell, as when it has the visitor on both sides.
    pub fn side_in(&self, tags: Option<&Tags>) -> Option<Colour> {
        let Some(tags) = tags.filter(|_| !names_in(tags).is_empty()) else {
            return self.colour?.colour();
        };
        match [&tags.black, &tags.white].map(|name| self.is_called(name)) {
            [true, false] => Some(Colour::Black),
            [false, true] => Some(Colour::White),
            _ => None,
        }
    }

    fn is_called(&self, name: &str) -> bool {
        self.names.iter().any(|own| folded(own) == folded(name))
    }

    /// What must be asked before those games can be seen from the visitor's side.
    pub fn question(&self, games: &[(String, GameDigest)]) -> Option<Question> {
        let (mut counts, mut has_nameless) = (BTreeMap::<String, (usize, &str)>::new(), false);
        for (_, game) in games.iter().filter(|(_, game)| game.lacks_side) {
            let names = names_in(game.tags.as_deref());
            has_nameless |= names.is_empty();
            for name in names
                .into_iter()
                .filter(|name| game.at > self.asked_until && !self.is_called(name))
            {
                counts.entry(folded(name)).or_insert((0, name)).0 += 1;
            }
        }
        let mut names = Vec::from_iter(counts.into_values());
        names.sort_by_key(|&(count, _)| Reverse(count));
        match names.is_empty() {
            true => (has_nameless && self.colour.is_none()).then_some(Question::Colour),
            false => Some(Question::Name(
                names
                    .iter()
                    .take(NAMES_OFFERED)
                    .map(|&(_, name)| name.into())
                    .collect(),
            )),
        }
    }

    /// For a record that is being brought in. The other games that come with one of the visitor's raise no question.
    pub(in crate::othello) fn recognise(
        tags: &Tags,
        context: &mut crate::Context,
    ) -> Option<Colour> {
        let mut me: Self = context.latest("")?;
        let side = me.side_in(Some(tags))?;
        if !names_in(Some(tags)).is_empty() {
            // A long file comes in several batches.
            const REST_OF_FILE_MS: u64 = 10_000;
            me.asked_until = context.now + REST_OF_FILE_MS;
            context.keep("", &me);
        }
        Some(side)
    }
}

impl Stored for Me {
    const KIND: &'static str = "othello-me";
    const IS_RECORD: bool = true;

    fn subject(_: &str) -> Subject {
        Subject::Game
    }

    fn facts(&self) -> Vec<Fact> {
        Fact::texts([&self.names.join(", ")])
    }

    fn merge(ours: &Dated<Self>, theirs: &Dated<Self>) -> Merge {
        Merge::later(ours, theirs)
    }
}
