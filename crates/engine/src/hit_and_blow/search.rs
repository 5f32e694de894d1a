//! The exact search: branch and bound over every guess, whether or not it could be the secret.

use std::collections::HashMap;

use super::Choice;
use super::codes::{Codes, Index, Tally};
use super::symmetry::distinct_guesses;

/// What is known of a set's least total.
#[derive(Clone, Copy)]
struct Bound {
    at_least: u32,
    exact: bool,
}

/// A guess to try, in the order to try them.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Lead {
    at_least: u32,
    cannot_win: bool,
    guess: Index,
}

/// Each method gives `None` once the allowance of work is spent.
pub struct Search<'a> {
    codes: &'a Codes,
    /// By the size of a set, the total if every guess could win and had every reply in use.
    floors: Vec<u32>,
    known: HashMap<Vec<Index>, Bound>,
    work_left: u64,
}

impl<'a> Search<'a> {
    pub fn new(codes: &'a Codes, work: u64) -> Self {
        let depths =
            (1..).flat_map(|depth| std::iter::repeat_n(depth, codes.branches.pow(depth - 1)));
        let mut floors = vec![0];
        for depth in depths.take(codes.count()) {
            floors.push(floors[floors.len() - 1] + depth);
        }
        Self {
            codes,
            floors,
            known: HashMap::new(),
            work_left: work,
        }
    }

    /// Of equally good guesses, one that could win at once is preferred.
    pub fn best_choice(&mut self, secrets: &[Index]) -> Option<Choice> {
        let mut best = None::<Choice>;
        for lead in self.leads(secrets, u32::MAX)? {
            let cutoff = best.map_or(u32::MAX, |best| {
                best.total + u32::from(!lead.cannot_win && !secrets.contains(&best.guess))
            });
            if lead.at_least < cutoff {
                let total = self.total_after(secrets, lead.guess, cutoff)?;
                if total < cutoff {
                    best = Some(Choice {
                        guess: lead.guess,
                        total,
                        proven: true,
                    });
                }
            }
        }
        best
    }

    /// The least total that starts with this guess; or, if that isn't under `cutoff`, any number that isn't.
    pub fn total_after(&mut self, secrets: &[Index], guess: Index, cutoff: u32) -> Option<u32> {
        let parts = self.codes.split(secrets, guess);
        let mut bounds: Vec<_> = parts.iter().map(|part| self.floors[part.len()]).collect();
        let mut total = secrets.len() as u32 + bounds.iter().sum::<u32>();
        // A glance at every part often refutes the guess before any part has to be solved.
        for solve in [false, true] {
            for (part, bound) in parts.iter().zip(&mut bounds) {
                if total >= cutoff {
                    return Some(total);
                }
                let others = total - *bound;
                *bound = if solve {
                    self.least_total(part, cutoff - others)?
                } else {
                    self.glance(part)?.at_least
                };
                total = others + *bound;
            }
        }
        Some(total)
    }

    /// The least total; or, if that isn't under `cutoff`, a lower bound that isn't.
    pub fn least_total(&mut self, secrets: &[Index], cutoff: u32) -> Option<u32> {
        let bound = self.glance(secrets)?;
        if bound.exact || bound.at_least >= cutoff {
            return Some(bound.at_least);
        }
        let mut best = cutoff;
        for lead in self.leads(secrets, cutoff)? {
            if lead.at_least.max(bound.at_least) >= best {
                break;
            }
            best = best.min(self.total_after(secrets, lead.guess, best)?);
        }
        let bound = Bound {
            at_least: best,
            exact: best < cutoff,
        };
        self.known.insert(secrets.to_vec(), bound);
        Some(best)
    }

    /// What is known already, or can be told by looking one guess ahead.
    fn glance(&mut self, secrets: &[Index]) -> Option<Bound> {
        let count = secrets.len() as u32;
        if count <= 2 {
            return Some(Bound {
                at_least: 2 * count - 1,
                exact: true,
            });
        }
        if let Some(&bound) = self.known.get(secrets) {
            return Some(bound);
        }
        let mut bound = self.look_ahead(secrets, secrets)?;
        // A guess that can't win needs two guesses for every secret, at best.
        if bound.at_least > 2 * count {
            bound = self.look_ahead(secrets, &distinct_guesses(self.codes, secrets))?;
        }
        self.known.insert(secrets.to_vec(), bound);
        Some(bound)
    }

    fn look_ahead(&mut self, secrets: &[Index], guesses: &[Index]) -> Option<Bound> {
        self.spend(secrets, guesses)?;
        let tally = self.codes.tallier(secrets);
        let (mut at_least, mut exact) = (u32::MAX, false);
        for tally in guesses.iter().map(|&guess| tally(guess)) {
            let floor = self.floor(secrets, &tally);
            if floor <= at_least {
                // The floors of one secret and of two are always reached.
                let reached = tally.sizes.iter().all(|&size| size <= 2);
                (at_least, exact) = (floor, reached || (exact && floor == at_least));
            }
        }
        Some(Bound { at_least, exact })
    }

    /// The guesses that tell something and might total under `cutoff`.
    fn leads(&mut self, secrets: &[Index], cutoff: u32) -> Option<Vec<Lead>> {
        let guesses = distinct_guesses(self.codes, secrets);
        self.spend(secrets, &guesses)?;
        let tally = self.codes.tallier(secrets);
        let lead = |guess| {
            let tally = tally(guess);
            let at_least = self.floor(secrets, &tally);
            (at_least < cutoff && !tally.sizes.contains(&(secrets.len() as u16))).then_some(Lead {
                at_least,
                cannot_win: !tally.can_win,
                guess,
            })
        };
        let mut leads: Vec<_> = guesses.into_iter().filter_map(lead).collect();
        leads.sort_unstable();
        Some(leads)
    }

    fn floor(&self, secrets: &[Index], tally: &Tally) -> u32 {
        let floors = tally
            .sizes
            .iter()
            .map(|&size| self.floors[usize::from(size)]);
        secrets.len() as u32 + floors.sum::<u32>()
    }

    fn spend(&mut self, secrets: &[Index], guesses: &[Index]) -> Option<()> {
        let work = guesses.len() * (secrets.len() + self.codes.branches);
        self.work_left = self.work_left.checked_sub(work as u64)?;
        Some(())
    }
}
