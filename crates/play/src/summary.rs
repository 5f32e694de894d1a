//! What the home page shows of a game. It is stored, so that home needs neither the game's code nor the database.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::Finish;
use crate::calendar::{DayMark, Today};
use crate::saves::Trouble;
use crate::saves::{Progress, Store, Stored, Subject};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    pub unfinished: Vec<Unfinished>,
    pub with_friends: Vec<WithFriend>,
    /// Of the game's daily puzzle, if it has one.
    pub today: Today,
    pub daily: Daily,
}

/// What there is to show and to share of a game's daily puzzles.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Daily {
    /// Those of the last seven days that were played.
    pub week: Vec<(u16, DayMark)>,
    /// Today's wrong moves, in Othello.
    pub slips: u32,
    /// Today's Hits and Blows for each guess, and its par.
    pub replies: Vec<[u8; 2]>,
    pub par: usize,
}

impl Daily {
    pub(crate) fn of(marks: &BTreeMap<u16, DayMark>, today: u16) -> Self {
        let week = marks
            .range(today.saturating_sub(6)..=today)
            .map(|(&day, &mark)| (day, mark));
        Self {
            week: week.collect(),
            ..Self::default()
        }
    }

    pub fn mark(&self, day: u16) -> DayMark {
        self.week
            .iter()
            .find(|&&(own, _)| own == day)
            .map_or(DayMark::Unplayed, |&(_, mark)| mark)
    }
}

/// How many of the visitor's Othello mistakes come back on each day.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Due(Vec<(u16, usize)>);

impl Due {
    pub(crate) const PAGE: &str = "othello-mistake";

    /// `None` if it has to be made again.
    pub fn stored(store: &Store) -> Option<Self> {
        match store.text(&key_of(Self::PAGE)) {
            Some(text) => serde_json::from_str(&text).ok(),
            None => store
                .text(&key_of(crate::othello::PAGE))
                .is_none()
                .then(Self::default),
        }
    }

    /// From the day that each mistake comes back on.
    pub fn refresh(days: impl IntoIterator<Item = u16>, store: &mut Store) -> Self {
        let mut counts = BTreeMap::new();
        days.into_iter()
            .for_each(|day| *counts.entry(day).or_default() += 1);
        let due = Self(counts.into_iter().collect());
        keep(Self::PAGE, &due, store);
        due
    }

    pub fn by(&self, today: u16) -> usize {
        self.0
            .iter()
            .filter(|&&(day, _)| day <= today)
            .map(|&(_, count)| count)
            .sum()
    }

    pub fn has_any(&self) -> bool {
        !self.0.is_empty()
    }
}

/// Without the database, it may have been made of only some of the saves.
fn keep(page: &str, summary: &impl Serialize, store: &mut Store) {
    if let Ok(text) = serde_json::to_string(summary)
        && !store.troubles().contains(&Trouble::NoDatabase)
    {
        store.storage.set(&key_of(page), &text).ok();
    }
}

pub(crate) const START: &str = "summary:";
/// Takes a summary's place when any of its game's saves changes.
pub(crate) const OUTDATED: &str = "";

/// From a game's saves, on that day.
pub type Summarise = fn(&Store, u16) -> Summary;

/// For the day that it was made and the next two. With no more play, all later days are like the last.
#[derive(Serialize, Deserialize)]
struct Form {
    day: u16,
    days: [Summary; 3],
    /// Of the games in progress, as a page of an earlier release changes them without a word.
    fingerprint: u64,
}

pub(crate) fn key_of(page: &str) -> String {
    format!("{START}{page}")
}

impl Summary {
    /// The first part of their keys.
    pub const KIND: &str = "summary";

    /// Of the game with that page. `None` if it has to be made again.
    pub fn stored(page: &str, store: &Store, today: u16) -> Option<Self> {
        let Some(text) = store.text(&key_of(page)) else {
            let starts = [
                page.into(),
                format!("friend:{page}"),
                format!("friend:live-{page}"),
            ];
            return starts
                .iter()
                .all(|start| store.keys(start).is_empty())
                .then(Self::default);
        };
        let Form {
            day,
            days,
            fingerprint,
        } = serde_json::from_str(&text).ok()?;
        if fingerprint != store.storage.fingerprint_of_game(page) {
            return None;
        }
        days.into_iter()
            .take(usize::from(today.checked_sub(day)?) + 1)
            .next_back()
    }

    /// Makes it from all the game's saves, and stores it. Finished games with friends are left out.
    pub fn refresh(page: &str, summarise: Summarise, store: &mut Store, today: u16) -> Self {
        let fingerprint = store.storage.fingerprint_of_game(page);
        let days = [0, 1, 2].map(|later| {
            let mut summary = summarise(store, today.saturating_add(later));
            summary
                .with_friends
                .retain(|game| game.waiting != Waiting::Nothing);
            summary
        });
        let summary = days[0].clone();
        keep(
            page,
            &Form {
                day: today,
                days,
                fingerprint,
            },
            store,
        );
        summary
    }
}

/// A game that the visitor can go on with.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Unfinished {
    pub subject: Subject,
    pub link: String,
    /// The moves, guesses or marks so far.
    pub steps: usize,
    pub saved_at: u64,
    /// Nothing says when a party has ended, so its games are offered only for a while.
    pub is_of_a_party: bool,
}

impl Unfinished {
    pub fn is_on_offer(&self, now: u64) -> bool {
        const LONGEST_PARTY_MS: u64 = 2 * 24 * 3_600_000;
        !self.is_of_a_party || now < self.saved_at + LONGEST_PARTY_MS
    }
    pub(crate) fn of<T: Stored, Link: ToString>(
        store: &Store,
        link_and_steps: impl Fn(&str, &T) -> Option<(Link, usize)>,
    ) -> Vec<Self> {
        let saves = store.records::<T>().into_iter();
        let under_way = saves.filter(|(_, save)| save.data.progress() == Progress::UnderWay);
        let games = under_way.filter_map(|(name, save)| {
            let (link, steps) =
                link_and_steps(&name, &save.data).filter(|&(_, steps)| steps > 0)?;
            Some(Self {
                subject: T::subject(&name),
                link: link.to_string(),
                steps,
                saved_at: save.saved_at,
                is_of_a_party: false,
            })
        });
        games.collect()
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct WithFriend {
    pub link: String,
    pub friend: String,
    pub waiting: Waiting,
    pub finish: Option<Finish>,
    pub moves: usize,
    pub saved_at: u64,
    /// How many games of a live series were won, lost and drawn before this one.
    #[serde(default)]
    pub earlier: [u16; 3],
    /// A clock is running.
    #[serde(default)]
    pub is_timed: bool,
}

impl WithFriend {
    pub fn finishes(&self) -> impl Iterator<Item = Finish> {
        let counts = [Finish::Won, Finish::Lost, Finish::Draw]
            .into_iter()
            .zip(self.earlier);
        counts
            .flat_map(|(finish, count)| std::iter::repeat_n(finish, count.into()))
            .chain(self.finish)
    }
}

/// What a game with a friend waits for, the most pressing first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Waiting {
    OwnMove,
    Sending,
    Friend,
    Nothing,
}
