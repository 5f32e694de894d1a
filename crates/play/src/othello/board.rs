//! A board as it is saved: its game, and the visitor's choices for the next.

use asobiba_rules::othello::{Colour, Position};
use serde::{Deserialize, Serialize};

use super::GameRecord;
use crate::Context;
use crate::saves::{Store, Stored};
use crate::versus::{Seat, Seats};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoardName {
    Play,
    /// Where a link's game goes while the visitor's own is under way.
    Shared,
    Analyse,
    /// Where a position from another screen goes while Analyse holds a study.
    Spare,
}

impl BoardName {
    pub const ALL: [Self; 4] = [Self::Play, Self::Shared, Self::Analyse, Self::Spare];

    /// Its name in links and in storage.
    pub fn word(self) -> &'static str {
        ["", "shared", "analyse", "position"][self as usize]
    }

    pub fn named(word: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|name| name.word() == word)
    }

    pub fn is_for_study(self) -> bool {
        matches!(self, Self::Analyse | Self::Spare)
    }

    /// The board on which something can be analysed without taking a study's place.
    pub(super) fn free_for_study(store: &Store) -> Self {
        match Board::on(Self::Analyse, store).game.is_study() {
            true => Self::Spare,
            false => Self::Analyse,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Board {
    pub game: GameRecord,
    pub opponent: Opponent,
    #[serde(default)]
    pub aids: Aids,
    #[serde(default)]
    pub terms: Terms,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Opponent {
    /// The level and the side are remembered while this is off.
    pub computer: bool,
    pub level: u8,
    /// The visitor's colour.
    pub side: Colour,
    /// The corners that Black is given, where two play.
    #[serde(default)]
    pub handicap: u8,
}

/// Help for a learner, which stays on from game to game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Aids {
    /// The coach speaks up after a blunder.
    pub coach: bool,
    /// Stable discs are marked.
    pub stable: bool,
}

/// Play as in a tournament.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Terms {
    /// For each side.
    pub minutes: Option<u8>,
    /// The first moves are dealt.
    pub balanced: bool,
}

impl Terms {
    pub const MINUTES: [u8; 8] = [1, 3, 5, 10, 15, 20, 25, 30];
}

impl Default for Opponent {
    fn default() -> Self {
        Self {
            computer: false,
            level: 3,
            side: Colour::Black,
            handicap: 0,
        }
    }
}

impl Opponent {
    pub fn seats(self) -> Seats {
        match self.computer {
            true => Seats::against(self.side.into(), Seat::Computer(self.level)),
            false => Seats::BOTH_HERE,
        }
    }

    pub fn start(self) -> Position {
        Position::handicapped(if self.computer { 0 } else { self.handicap })
    }

    /// The choice that gives those seats. What they leave open stays as it is.
    pub fn matching(self, seats: Seats) -> Self {
        match seats.computer() {
            Some((side, level)) => Self {
                computer: true,
                level,
                side: side.into(),
                handicap: 0,
            },
            None => Self {
                computer: false,
                ..self
            },
        }
    }
}

impl Board {
    pub fn on(name: BoardName, store: &Store) -> Self {
        store.load(name.word()).unwrap_or_default()
    }

    /// Readies the board for another game. The one that was there goes to My games, unless the other carries it on.
    /// So does one that Reset left on offer, as the visitor never played on without it.
    pub(super) fn cleared_for(game: &GameRecord, name: BoardName, context: &mut Context) -> Self {
        let board = Self::on(name, context.store);
        let discarded = context
            .store
            .discarded::<Self>(name.word())
            .filter(|_| !game.is_blank());
        if discarded.is_some() {
            context.writes.forget_discarded::<Self>(name.word());
        }
        let on_offer = discarded
            .filter(|_| !board.is_started())
            .map(|save| save.data.game);
        for mut old in on_offer.into_iter().chain([board.game.clone()]) {
            // Two games that were played here may start alike.
            let is_another = game.id != old.id && game.was_played_here();
            if old.is_worth_keeping() && (is_another || !game.holds(&old)) {
                old.put_away(context);
            }
        }
        board
    }

    pub(super) fn open(game: GameRecord, name: BoardName, context: &mut Context) {
        let board = Self::cleared_for(&game, name, context);
        context.save(name.word(), &Self { game, ..board });
    }
}
