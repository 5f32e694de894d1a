use asobiba_rules::hit_and_blow::Streaks;

use super::Day;

const BARS: usize = 8;

/// Of the daily puzzles that have a result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Statistics {
    pub played: usize,
    pub hinted: usize,
    pub streaks: Streaks,
    /// The days solved in 1 guess, in 2, and so on. The last also takes every longer game.
    pub by_guesses: [usize; BARS],
}

impl Statistics {
    pub fn of<'a>(days: impl IntoIterator<Item = &'a Day>, today: u16) -> Self {
        let (mut results, mut hinted, mut by_guesses) = (Vec::new(), 0, [0; BARS]);
        for Day(attempt) in days.into_iter().filter(|day| day.0.is_over()) {
            results.push((attempt.day, attempt.is_solved()));
            hinted += usize::from(attempt.hinted);
            if attempt.is_solved() {
                by_guesses[attempt.guesses().len().clamp(1, BARS) - 1] += 1;
            }
        }
        Self {
            played: results.len(),
            hinted,
            streaks: Streaks::count(&results, today),
            by_guesses,
        }
    }
}
