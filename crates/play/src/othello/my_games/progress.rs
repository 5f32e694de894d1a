//! What the visitor's games add up to.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use asobiba_rules::othello::Opening;

use crate::calendar::weekday;
use crate::othello::review::Findings;
use crate::othello::{GameDigest, Theme, club};
use crate::{Finish, Tally};

/// Fewer say nothing of a player.
pub const FEWEST_GAMES: usize = 5;
/// Older games say little of how they play now.
pub const RECENT_GAMES: usize = 50;
const WEEKS: usize = 12;

/// The discs that were lost in some games.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Form {
    pub games: usize,
    /// In the opening, the midgame and the endgame.
    pub lost: [usize; 3],
}

impl Form {
    fn add(&mut self, findings: &Findings) {
        self.games += 1;
        for (all, lost) in self.lost.iter_mut().zip(findings.lost) {
            *all += usize::from(lost);
        }
    }

    /// In tenths of a disc a game: for each phase, and then for all.
    pub fn tenths(self) -> ([usize; 3], usize) {
        let mean = |discs: usize| (10 * discs + self.games / 2) / self.games.max(1);
        (self.lost.map(mean), mean(self.lost.iter().sum()))
    }
}

#[derive(Debug, Default, PartialEq)]
pub struct Progress {
    /// The latest weeks that have a reviewed game, each by its Monday, oldest first.
    pub weeks: Vec<(u16, Form)>,
    /// Of the latest reviewed games, as the next two are.
    pub recent: Form,
    pub mistakes: usize,
    /// With how many of the mistakes are of that kind.
    pub commonest: Option<(Theme, usize)>,

    /// As Black, and as White.
    pub by_colour: [Tally; 2],
    /// The most played first.
    pub by_opening: Vec<(Opening, Tally)>,
}

impl GameDigest {
    /// The date in its record, or else the day that it was kept.
    pub fn day(&self, day_of: impl Fn(u64) -> u16) -> u16 {
        let kept = day_of(self.at);
        // A record's date may be a day ahead of the visitor's.
        let recorded = self
            .recorded_day()
            .filter(|&day| day <= kept.saturating_add(1));
        recorded
            .or(self.earlier_year(kept))
            .map_or(kept, |day| day.min(kept))
    }

    /// Its record tells only that it is from an earlier year, so it belongs to no week.
    pub fn is_undated(&self, day_of: impl Fn(u64) -> u16) -> bool {
        self.recorded_day().is_none() && self.earlier_year(day_of(self.at)).is_some()
    }

    fn earlier_year(&self, kept: u16) -> Option<u16> {
        self.recorded_year()
            .filter(|&first| kept.saturating_sub(first) >= 366)
    }
}

impl Progress {
    /// The whole games that the visitor finished, each with its day, the latest first.
    pub fn counted(
        games: &[(String, GameDigest)],
        day_of: impl Fn(u64) -> u16,
    ) -> Vec<(u16, &String, &GameDigest)> {
        let counted = games
            .iter()
            .filter(|(_, game)| game.side.is_some() && game.finish.is_some() && game.is_whole);
        let mut counted =
            Vec::from_iter(counted.map(|(name, game)| (game.day(&day_of), name, game)));
        counted.sort_by_key(|&(day, name, game)| Reverse((day, game.at, name)));
        counted
    }

    /// `day_of` gives the visitor's date at a moment.
    pub fn of(games: &[(String, GameDigest)], day_of: impl Fn(u64) -> u16) -> Self {
        let (mut progress, mut weeks, mut kinds) = (
            Self::default(),
            BTreeMap::<u16, Form>::new(),
            [0; Theme::ALL.len()],
        );
        let (mut by_colour, mut by_opening) = (
            <[Vec<Finish>; 2]>::default(),
            BTreeMap::<&str, Vec<Finish>>::new(),
        );
        for (day, _, game) in Self::counted(games, &day_of) {
            if let Some(side) = game.side {
                by_colour[side as usize].extend(game.finish);
            }
            if let Some(opening) = club::family(&game.openings) {
                by_opening.entry(opening).or_default().extend(game.finish);
            }
            let Some(findings) = &game.findings else {
                continue;
            };
            if !game.is_undated(&day_of) {
                weeks
                    .entry(day.saturating_sub(weekday(day).into()))
                    .or_default()
                    .add(findings);
            }
            if progress.recent.games < RECENT_GAMES {
                progress.recent.add(findings);
                progress.mistakes += usize::from(findings.mistakes);
                kinds
                    .iter_mut()
                    .zip(findings.kinds)
                    .for_each(|(all, count)| *all += usize::from(count));
            }
        }
        let kinds = Theme::ALL.into_iter().map(|(theme, _)| theme).zip(kinds);
        progress.commonest = kinds
            .filter(|&(_, count)| count > 0)
            .min_by_key(|&(_, count)| Reverse(count));
        progress.weeks = Vec::from_iter(
            weeks
                .iter()
                .skip(weeks.len().saturating_sub(WEEKS))
                .map(|(&monday, &form)| (monday, form)),
        );
        progress.by_colour = by_colour.map(Tally::from_iter);
        let mut by_opening = Vec::from_iter(by_opening);
        by_opening.sort_by_key(|(_, finishes)| Reverse(finishes.len()));
        let named =
            |(name, finishes)| Some((club::opening_called(name)?, Tally::from_iter(finishes)));
        progress.by_opening = by_opening.into_iter().filter_map(named).collect();
        progress
    }

    pub fn has_enough(&self) -> bool {
        self.recent.games >= FEWEST_GAMES
    }
}
