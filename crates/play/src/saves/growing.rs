//! The saves that pile up with play, and so are kept in the database.

use crate::summary::Due;

/// What the data page counts and clears together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Group {
    Friends,
    Events,
    Results,
    Exercises,
    Mistakes,
    OthelloGames,
    SetAside,
}

impl Group {
    /// In the order in which an import takes them.
    pub const ALL: [Self; 7] = [
        Self::Friends,
        Self::Events,
        Self::Results,
        Self::Exercises,
        Self::Mistakes,
        Self::OthelloGames,
        Self::SetAside,
    ];
}

/// The saves whose keys start alike. They are loaded together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Growing {
    pub group: Group,
    /// No other's starts with it.
    pub start: &'static str,
    /// The game that needs them, or nothing if all do.
    page: &'static str,
}

const fn of(page: &'static str, start: &'static str, group: Group) -> Growing {
    Growing { group, start, page }
}

#[rustfmt::skip]
const TABLE: &[Growing] = &[
    of("", "friend:", Group::Friends),
    of("", "digest:friend:", Group::Friends),
    of("", "finished:", Group::Results),
    // A save that is set aside may hold pictures, which must not be cleared out.
    of("bingo", "aside:", Group::SetAside),
    of("bingo", "bingo-event:", Group::Events),
    of("bingo", "bingo-hosted:", Group::Events),
    of("bingo", "bingo-marks:", Group::Events),
    of("bingo", "bingo-round:", Group::Events),
    of("bingo", "bingo-seat:", Group::Events),
    of("bingo", "bingo-set:", Group::Events),
    of("bingo", "bingo-result:", Group::Results),
    of("hit-and-blow", "hit-and-blow:challenge-", Group::Results),
    of("hit-and-blow", "hit-and-blow:past-", Group::Results),
    of("hit-and-blow", "hit-and-blow-day:", Group::Results),
    of("hit-and-blow", "hit-and-blow-duel-result:", Group::Results),
    of("hit-and-blow", "hit-and-blow-result:", Group::Results),
    of("hit-and-blow", "time-attack-record:", Group::Results),
    of("hit-and-blow", "time-attack-run:", Group::Results),
    // They have a summary of their own, so that the rest of Othello's needn't wait for them.
    of(Due::PAGE, "othello-mistake:", Group::Mistakes),
    of("othello", "othello-result:", Group::Results),
    of("othello", "othello-exercise:", Group::Exercises),
    of("othello", "othello-line:", Group::Exercises),
    of("othello", "othello-game:", Group::OthelloGames),
    of("othello", "digest:othello-game:", Group::OthelloGames),
    of("tic-tac-toe", "tic-tac-toe-score:", Group::Results),
];

impl Growing {
    pub fn all() -> impl Iterator<Item = Self> {
        TABLE.iter().copied()
    }

    /// But for the largest groups, which only the pages that need them load.
    pub fn of_game(page: &str) -> impl Iterator<Item = Self> {
        let small =
            Self::all().filter(|kind| !matches!(kind.group, Group::OthelloGames | Group::Mistakes));
        small.filter(move |kind| kind.page.is_empty() || kind.page == page)
    }

    pub fn of_group(group: Group) -> impl Iterator<Item = Self> {
        Self::all().filter(move |kind| kind.group == group)
    }

    /// Of the games that need it, some more than once.
    pub(super) fn pages(self) -> impl Iterator<Item = &'static str> {
        let pages = Self::all().map(|kind| kind.page);
        pages.filter(move |&page| !page.is_empty() && (self.page.is_empty() || page == self.page))
    }

    /// `None` for a save that stays out of the database.
    pub fn of_key(key: &str) -> Option<Self> {
        Self::all().find(|kind| key.starts_with(kind.start))
    }
}

/// The page of the game that a key belongs to.
pub(crate) fn page_of(key: &str) -> Option<&'static str> {
    let name = key
        .trim_start_matches("friend:")
        .trim_start_matches("live-");
    let mut pages = Growing::all().map(|kind| kind.page);
    pages.find(|page| !page.is_empty() && name.starts_with(page))
}
