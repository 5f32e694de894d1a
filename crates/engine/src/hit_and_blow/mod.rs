//! The Hit & Blow coach. It is told the guesses and their replies, and never the secret.
//!
//! Strategies are compared by their *total*: the guesses needed, summed over every secret left.

mod codes;
mod estimate;
mod opening;
mod review;
mod search;
mod symmetry;

use asobiba_protocol::hit_and_blow::Hint;
use asobiba_rules::hit_and_blow::{Rules, Turn};

use codes::{Codes, Index};
use search::Search;

/// With 4 digits, a proof is tried for this many secrets at most, and dropped after this many replies looked up.
/// Counting work rather than time gives every device the same hint.
const PROOF_SECRETS: usize = 120;
const PROOF_WORK: u64 = 100_000_000;

/// ```
/// use asobiba_engine::hit_and_blow::Coach;
/// use asobiba_rules::hit_and_blow::Rules;
///
/// let turns = ["123 [0Hit 1Blow]".parse()?, "456 [0Hit 2Blow]".parse()?];
/// assert!(Coach::new(Rules::BASE).hint(&turns).is_some_and(|hint| hint.proven));
/// # Ok::<(), asobiba_rules::Malformed>(())
/// ```
pub struct Coach {
    rules: Rules,
    codes: Codes,
}

/// The coach's guess for a set of secrets.
#[derive(Clone, Copy)]
struct Choice {
    guess: Index,
    total: u32,
    proven: bool,
}

impl Coach {
    pub fn new(rules: Rules) -> Self {
        Self {
            rules,
            codes: Codes::new(rules),
        }
    }

    /// The guess to make after these turns, or `None` if no secret fits them. With 3 digits it is always proven.
    pub fn hint(&self, turns: &[Turn]) -> Option<Hint> {
        let secrets = self.codes.fitting(turns);
        let (guess, proven) = if self.is_opening(&secrets) {
            (0, true)
        } else {
            let choice = self.choose(turns, &secrets)?;
            (choice.guess, choice.proven)
        };
        Some(Hint {
            guess: self.codes.code(guess),
            proven,
        })
    }

    /// Renaming the digits turns any first guess into any other, so all are equally good.
    fn is_opening(&self, secrets: &[Index]) -> bool {
        secrets.len() == self.codes.count()
    }

    /// `secrets` are those that fit the turns.
    fn choose(&self, turns: &[Turn], secrets: &[Index]) -> Option<Choice> {
        match self.opening_guess(turns) {
            Some(guess) => Some(estimate::played_out(&self.codes, secrets, guess)),
            None => self.work_out(secrets),
        }
    }

    fn work_out(&self, secrets: &[Index]) -> Option<Choice> {
        self.search(secrets)
            .and_then(|mut search| search.best_choice(secrets))
            .or_else(|| estimate::best_choice(&self.codes, secrets))
    }

    /// `None` where a proof is out of reach.
    fn search(&self, secrets: &[Index]) -> Option<Search<'_>> {
        if self.rules.four_digits {
            (secrets.len() <= PROOF_SECRETS).then(|| Search::new(&self.codes, PROOF_WORK))
        } else {
            Some(Search::new(&self.codes, u64::MAX))
        }
    }
}
