//! Four-digit guesses that take too long to find during a game, and the search that finds them.
//!
//! A line of the table is the rules, the turns and the guess to make. Every line starts with the lowest code, and any
//! other first guess is renamed to that.

use std::collections::HashMap;
use std::fmt::Display;

use asobiba_rules::hit_and_blow::{Code, Rules, Turn};

use super::codes::{Codes, Index};
use super::search::Search;
use super::{Coach, PROOF_SECRETS, estimate};

const TABLE: &str = include_str!("../../weights/hit-and-blow.openings");
/// Of so many of the most telling guesses, so many that do best when played out are searched.
const PLAYED_OUT: usize = 200;
const SEARCHED: usize = 16;

fn heading(rules: Rules, turns: impl Iterator<Item = impl Display>) -> String {
    turns.fold(format!("{rules}; "), |line, turn| format!("{line}{turn}; "))
}

fn renamed(code: Code, from: &[u8], to: &[u8]) -> Option<Code> {
    let rename = |digit| {
        Some(char::from(
            b'0' + to[from.iter().position(|it| it == digit)?],
        ))
    };
    let text: Option<String> = code.digits().iter().map(rename).collect();
    text?.parse().ok()
}

impl Coach {
    pub(super) fn opening_guess(&self, turns: &[Turn]) -> Option<Index> {
        let (first, lowest) = (turns.first()?.guess, self.codes.code(0));
        let usual = Vec::from_iter(lowest.digits()[0]..=9);
        let unused = usual.iter().filter(|digit| !first.digits().contains(digit));
        let actual = Vec::from_iter(first.digits().iter().chain(unused).copied());
        let rename = |turn: &Turn| {
            let guess = renamed(turn.guess, &actual, &usual)?;
            Some(Turn { guess, ..*turn })
        };
        let turns: Vec<Turn> = turns.iter().map(rename).collect::<Option<_>>()?;
        let heading = heading(self.rules, turns.iter());
        let mut lines = TABLE.lines();
        let guess = lines.find_map(|line| line.strip_prefix(&heading)?.parse().ok())?;
        self.codes.index(renamed(guess, &usual, &actual)?)
    }

    /// The table's lines for these rules: each place where a wider search does better than the coach would alone.
    pub fn opening_table(&self) -> Vec<String> {
        let mut planner = Planner {
            codes: &self.codes,
            search: Search::new(&self.codes, u64::MAX),
            known: HashMap::new(),
        };
        self.lines_after(&[], 0, &mut planner)
    }

    fn lines_after(&self, earlier: &[Turn], guess: Index, planner: &mut Planner) -> Vec<String> {
        let (mut lines, guess) = (Vec::new(), self.codes.code(guess));
        for reply in self.rules.replies() {
            let turns = [earlier, &[Turn { guess, reply }]].concat();
            let secrets = self.codes.fitting(&turns);
            let Some(own) = self.work_out(&secrets).filter(|own| !own.proven) else {
                continue;
            };
            let (best, _) = planner.best(&secrets, own.guess);
            if best != own.guess {
                lines.push(heading(self.rules, turns.iter()) + &self.codes.code(best).to_string());
            }
            lines.extend(self.lines_after(&turns, best, planner));
        }
        lines
    }
}

struct Planner<'a> {
    codes: &'a Codes,
    search: Search<'a>,
    /// The least totals found for large sets.
    known: HashMap<Vec<Index>, u32>,
}

impl Planner<'_> {
    /// A guess and its total. `favourite` wins a tie.
    fn best(&mut self, secrets: &[Index], favourite: Index) -> (Index, u32) {
        let mut best = (favourite, self.total_after(secrets, favourite, u32::MAX));
        for guess in self.shortlist(secrets) {
            let total = self.total_after(secrets, guess, best.1);
            if total < best.1 {
                best = (guess, total);
            }
        }
        best
    }

    /// Guesses that tell as much and play out alike are most likely mirror images, so one of them is enough.
    fn shortlist(&self, secrets: &[Index]) -> Vec<Index> {
        let mut rated = estimate::rated(self.codes, secrets);
        rated.sort_unstable();
        let play_out = |&(rating, guess)| {
            let total = estimate::total_after(self.codes, secrets, guess);
            ((total, rating), guess)
        };
        let mut played = Vec::from_iter(rated.iter().take(PLAYED_OUT).map(play_out));
        played.sort_unstable();
        played.dedup_by_key(|(likeness, _)| *likeness);
        played.iter().take(SEARCHED).map(|it| it.1).collect()
    }

    /// If the total isn't under `cutoff`, any number that isn't.
    fn total_after(&mut self, secrets: &[Index], guess: Index, cutoff: u32) -> u32 {
        let parts = self.codes.split(secrets, guess);
        if parts.iter().all(|part| part.len() <= PROOF_SECRETS) {
            let total = self.search.total_after(secrets, guess, cutoff);
            return total.unwrap_or(cutoff);
        }
        let rest = parts.into_iter().map(|part| self.least_total(part));
        secrets.len() as u32 + rest.sum::<u32>()
    }

    fn least_total(&mut self, secrets: Vec<Index>) -> u32 {
        if secrets.len() <= PROOF_SECRETS {
            return self.search.least_total(&secrets, u32::MAX).unwrap_or(0);
        }
        if let Some(&total) = self.known.get(&secrets) {
            return total;
        }
        let (_, total) = self.best(&secrets, secrets[0]);
        self.known.insert(secrets, total);
        total
    }
}
