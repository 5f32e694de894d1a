//! What the home page shows of a game. It is stored, so that home needs neither the game's code nor the database.

use serde::{Deserialize, Serialize};

use crate::Finish;
use crate::calendar::Today;
use crate::saves::Trouble;
use crate::saves::{Progress, Store, Stored, Subject};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    pub unfinished: Vec<Unfinished>,
    pub with_friends: Vec<WithFriend>,
    /// Of the game's daily puzzle, if it has one.
    pub today: Today,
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
        if let Ok(text) = serde_json::to_string(&Form {
            day: today,
            days,
            fingerprint,
        }) && !store.troubles().contains(&Trouble::NoDatabase)
        {
            store.storage.set(&key_of(page), &text).ok();
        }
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
}

impl Unfinished {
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
