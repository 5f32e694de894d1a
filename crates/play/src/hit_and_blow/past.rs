//! Daily puzzles that are played after their date. Each has a save of its own, which no streak reads.

use std::collections::BTreeMap;

use asobiba_rules::hit_and_blow::Secrets;

use super::{Attempt, Day, Guessing, Mode, Statistics};
use crate::calendar::{DayMark, Today, date_text, read_date};
use crate::saves::Store;

pub(super) const SAVE_PREFIX: &str = "past-";

impl Guessing {
    pub fn past_save(day: u16) -> String {
        format!("{SAVE_PREFIX}{}", date_text(day))
    }

    /// It starts from whatever was played on the day.
    pub fn past(day: u16, store: &Store) -> Self {
        let attempt = match store.load(&date_text(day)) {
            Some(Day(attempt)) => Attempt { day: 0, ..attempt },
            None => Attempt::new(Secrets::daily(day)),
        };
        Self::new(Mode::Past, attempt)
    }
}

fn mark(attempt: &Attempt, solved: DayMark) -> DayMark {
    match attempt {
        _ if attempt.is_solved() => solved,
        _ if attempt.gave_up => DayMark::Missed,
        _ if attempt.is_under_way() => DayMark::UnderWay,
        _ => DayMark::Unplayed,
    }
}

/// What became of each day's puzzle.
#[derive(Debug, PartialEq)]
pub struct Archive {
    pub marks: BTreeMap<u16, DayMark>,
    days: Vec<Attempt>,
    in_hand: Option<Attempt>,
}

impl Archive {
    pub fn read(store: &Store) -> Self {
        let days = store.records::<Day>().into_iter();
        let days: Vec<_> = days.map(|(_, day)| day.data.0).collect();
        let in_hand = store.load::<Attempt>(Guessing::DAILY_SAVE);
        let on_the_day = (days.iter().chain(&in_hand))
            .map(|attempt| (attempt.day, mark(attempt, DayMark::solved(attempt.hinted))));
        let later = store.records::<Attempt>().into_iter();
        let later = later.filter_map(|(name, save)| {
            let day = read_date(name.strip_prefix(SAVE_PREFIX)?)?;
            Some((day, mark(&save.data, DayMark::SolvedLate)))
        });
        let mut marks = BTreeMap::<_, DayMark>::new();
        for (day, mark) in on_the_day.chain(later) {
            let known = marks.entry(day).or_default();
            if known.is_open() && mark != DayMark::Unplayed {
                *known = mark;
            }
        }
        Self {
            marks,
            days,
            in_hand,
        }
    }

    pub fn mark(&self, day: u16) -> DayMark {
        self.marks.get(&day).copied().unwrap_or_default()
    }

    /// A result stands before the game in hand, and that before one that was put aside.
    pub(super) fn played_on(&self, day: u16) -> Option<&Attempt> {
        let results = self.days.iter().filter(|attempt| attempt.is_over());
        results
            .chain(&self.in_hand)
            .chain(&self.days)
            .find(|attempt| attempt.day == day)
    }

    pub fn statistics(&self, today: u16) -> Statistics {
        Statistics::of(&self.days, self.in_hand.as_ref(), today)
    }

    pub fn today(&self, today: u16) -> Today {
        Today {
            mark: self.mark(today),
            streak: self.statistics(today).streaks.current,
        }
    }
}
