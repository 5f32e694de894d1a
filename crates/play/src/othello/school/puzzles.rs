//! The numbered puzzles, and the rating that picks the next.

use std::collections::BTreeMap;
use std::str::FromStr;

use asobiba_rules::Malformed;
use asobiba_rules::othello::shape::ENDGAME;
use asobiba_rules::othello::{Position, Square};

use super::{Attempt, Exercise, Goal};
use crate::othello::Theme;
use crate::saves::Store;

const SAVE_PREFIX: &str = "puzzle-";
const FIRST_RATING: f64 = 700.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Puzzle {
    /// Counted from 1.
    pub number: usize,
    pub position: Position,
    pub answer: Square,
    pub rating: u16,
}

impl Puzzle {
    pub fn save_name(&self) -> String {
        format!("{SAVE_PREFIX}{}", self.number)
    }

    pub fn is_endgame(&self) -> bool {
        self.position.empties() <= ENDGAME
    }

    /// There is at least one.
    pub fn themes(&self) -> Vec<Theme> {
        Theme::of(&self.position, self.answer)
    }

    /// In the practice of a theme, one that comes round again is asked again.
    pub fn exercise(&self, practised: Option<Theme>) -> Exercise {
        let goal = if self.is_endgame() {
            Goal::Win
        } else {
            Goal::Move(self.answer)
        };
        let exercise = Exercise::new(self.position, goal, self.rating);
        match practised.filter(|theme| self.themes().contains(theme)) {
            Some(theme) => exercise.afresh().teaching(Some(theme)),
            None => exercise,
        }
    }
}

/// The lines of `puzzles.txt`. A position is read only when it is asked for.
#[derive(Debug, PartialEq)]
pub struct Puzzles(Vec<(String, u16)>);

impl FromStr for Puzzles {
    type Err = Malformed;

    fn from_str(file: &str) -> Result<Self, Malformed> {
        let read = |line: &str| match line.split("; ").collect::<Vec<_>>()[..] {
            [_position, _answer, rating] => Some((line.into(), rating.parse().ok()?)),
            _ => None,
        };
        let puzzles: Option<Vec<_>> = file.lines().map(read).collect();
        puzzles
            .filter(|all| !all.is_empty())
            .map(Self)
            .ok_or(Malformed)
    }
}

impl Puzzles {
    pub fn count(&self) -> usize {
        self.0.len()
    }

    pub fn get(&self, number: usize) -> Option<Puzzle> {
        let (line, rating) = self.0.get(number.checked_sub(1)?)?;
        let (position, answer) = line.split_once("; ")?;
        Some(Puzzle {
            number,
            position: position.parse().ok()?,
            answer: answer.split(':').next()?.parse().ok()?,
            rating: *rating,
        })
    }

    fn has_theme(&self, number: usize, theme: Option<Theme>) -> bool {
        theme.is_none_or(|theme| {
            self.get(number)
                .is_some_and(|puzzle| puzzle.themes().contains(&theme))
        })
    }
}

/// What the visitor has made of the numbered puzzles.
#[derive(Debug, PartialEq)]
pub struct PuzzleRecord {
    /// Every puzzle that has been opened.
    attempts: BTreeMap<usize, Attempt>,
    /// Each puzzle that counted, with the rating after it, oldest first.
    ratings: Vec<(usize, u16)>,
}

impl PuzzleRecord {
    /// The rating is worked out afresh from the results, so that those of two devices add up.
    pub fn read(store: &Store) -> Self {
        let records = store.records_from::<Attempt>(SAVE_PREFIX).into_iter();
        let attempts: BTreeMap<usize, _> = records
            .filter_map(|(number, record)| Some((number.parse().ok()?, record.data)))
            .collect();
        let mut counted: Vec<_> = attempts
            .iter()
            .filter_map(|(&number, attempt)| {
                Some((attempt.began, number, attempt.rating, attempt.is_clean()?))
            })
            .collect();
        counted.sort();
        let (mut rating, mut ratings) = (FIRST_RATING, Vec::new());
        for (_, number, puzzle, is_clean) in counted {
            // Elo's rule, with big steps at first, so that a strong player soon meets hard puzzles.
            let step = (200.0 - 12.0 * ratings.len() as f64).max(40.0);
            let chance = 1.0 / (1.0 + 10f64.powf((f64::from(puzzle) - rating) / 400.0));
            rating = (rating + step * (f64::from(u8::from(is_clean)) - chance)).max(100.0);
            ratings.push((number, rating.round() as u16));
        }
        Self { attempts, ratings }
    }

    pub fn rating(&self) -> u16 {
        self.ratings
            .last()
            .map_or(FIRST_RATING as u16, |&(_, rating)| rating)
    }

    /// After each puzzle that counted, from before the first.
    pub fn history(&self) -> Vec<u16> {
        [FIRST_RATING as u16]
            .into_iter()
            .chain(self.ratings.iter().map(|&(_, rating)| rating))
            .collect()
    }

    /// What that puzzle did to the rating, if it has counted.
    pub fn change(&self, number: usize) -> Option<i32> {
        let place = self
            .ratings
            .iter()
            .position(|&(counted, _)| counted == number)?;
        let before = self.ratings[..place]
            .last()
            .map_or(FIRST_RATING as u16, |&(_, rating)| rating);
        Some(i32::from(self.ratings[place].1) - i32::from(before))
    }

    pub fn solved(&self) -> usize {
        self.attempts
            .values()
            .filter(|attempt| attempt.solved.is_some())
            .count()
    }

    /// The puzzle that was begun last if it is unfinished, or else the untried one nearest to the rating.
    pub fn resume(&self, theme: Option<Theme>, puzzles: &Puzzles) -> usize {
        let latest = self
            .attempts
            .iter()
            .max_by_key(|(_, attempt)| attempt.began);
        match latest {
            Some((&number, attempt))
                if attempt.began.is_some()
                    && attempt.is_clean().is_none()
                    && number <= puzzles.count()
                    && puzzles.has_theme(number, theme) =>
            {
                number
            }
            _ => self
                .nearest(theme, puzzles, |number| {
                    self.attempts
                        .get(&number)
                        .is_some_and(|attempt| attempt.began.is_some())
                })
                .unwrap_or_else(|| Self::following(0, theme, puzzles)),
        }
    }

    /// It passes over those that were only looked at too, so that skipping never goes round in a circle.
    pub fn next_after(&self, current: usize, theme: Option<Theme>, puzzles: &Puzzles) -> usize {
        let unseen = self.nearest(theme, puzzles, |number| {
            number == current || self.attempts.contains_key(&number)
        });
        unseen.unwrap_or_else(|| Self::following(current, theme, puzzles))
    }

    /// Themes are worked out only until one fits.
    fn nearest(
        &self,
        theme: Option<Theme>,
        puzzles: &Puzzles,
        is_used: impl Fn(usize) -> bool,
    ) -> Option<usize> {
        let unused = (1..)
            .zip(&puzzles.0)
            .filter(|&(number, _)| !is_used(number));
        let mut unused = Vec::from_iter(
            unused.map(|(number, (_, rating))| (rating.abs_diff(self.rating()), number)),
        );
        unused.sort_unstable();
        unused
            .into_iter()
            .map(|(_, number)| number)
            .find(|&number| puzzles.has_theme(number, theme))
    }

    /// Once all are used, they come round in the order of the file.
    fn following(current: usize, theme: Option<Theme>, puzzles: &Puzzles) -> usize {
        (current + 1..=puzzles.count())
            .chain(1..=current)
            .find(|&number| puzzles.has_theme(number, theme))
            .unwrap_or(1)
    }
}
