//! A match to and from the board that it is saved as.

use asobiba_rules::othello::record::{Forfeit, Tags};

use super::Match;
use crate::othello::record::{Deal, Remarks};
use crate::othello::{Aids, Board, GameRecord, Opponent, Source, Terms};
use crate::versus::{Side, Stop};

/// The fields that a [`GameRecord`] has too mean the same.
#[derive(Clone, Debug, PartialEq)]
pub struct Extra {
    pub(super) id: u64,
    pub(super) source: Source,
    pub(super) first_finish: Option<String>,
    pub(super) remarks: Remarks,
    pub awaits_deal: bool,
    pub(super) opponent: Opponent,
    pub terms: Terms,
    pub aids: Aids,
}

impl Match {
    /// The visitor's choice, as far as the seats and the start agree with it.
    pub fn opponent(&self) -> Opponent {
        let handicap = self.tree.setup().handicap().unwrap_or_default();
        Opponent {
            handicap,
            ..self.extra.opponent
        }
        .matching(self.seats)
    }

    /// Black's and White's, or empty.
    pub fn names(&self) -> [String; 2] {
        let tags = &self.extra.remarks.tags;
        [tags.black.clone(), tags.white.clone()]
    }

    pub fn record(&self) -> GameRecord {
        let extra = &self.extra;
        let mut remarks = extra.remarks.clone();
        if self.stop.is_none() {
            remarks.score = None;
            remarks.tags.more.remove(Tags::TERMINATION);
        }
        GameRecord {
            id: extra.id,
            tree: self.tree.clone(),
            length: self.tree.cursor(),
            remarks,
            seats: self.seats,
            source: extra.source.clone(),
            helped: self.helped,
            first_finish: extra.first_finish.clone(),
            clock: self.clock.clone(),
            deal: match self.fixed {
                0 => extra.awaits_deal.then_some(Deal::Awaited),
                moves => Some(Deal::Moves(moves)),
            },
            forfeit: match self.stop {
                Some(Stop::Resigned(side)) => Some(Forfeit::Resigned(side.into())),
                Some(Stop::OutOfTime(side)) => Some(Forfeit::Time(side.into())),
                Some(Stop::Declared(_)) | None => None,
            },
            ..GameRecord::default()
        }
    }
}

impl From<Match> for Board {
    fn from(game: Match) -> Self {
        let Extra {
            opponent,
            terms,
            aids,
            ..
        } = game.extra;
        Self {
            game: game.record(),
            opponent,
            aids,
            terms,
        }
    }
}

impl From<Board> for Match {
    fn from(
        Board {
            mut game,
            opponent,
            aids,
            terms,
        }: Board,
    ) -> Self {
        game.show_end();
        let stop = game
            .conclusion()
            .map(|conclusion| match conclusion.forfeit {
                Some(Forfeit::Resigned(side)) => Stop::Resigned(side.into()),
                Some(Forfeit::Time(side)) => Stop::OutOfTime(side.into()),
                None => Stop::Declared(conclusion.winner().map(Side::from)),
            });
        Self {
            seats: game.seats,
            fixed: game.dealt(),
            tree: game.tree,
            stop,
            helped: game.helped,
            clock: game.clock,
            extra: Extra {
                id: game.id,
                source: game.source,
                first_finish: game.first_finish,
                remarks: game.remarks,
                awaits_deal: game.deal == Some(Deal::Awaited),
                opponent,
                terms,
                aids,
            },
        }
    }
}
