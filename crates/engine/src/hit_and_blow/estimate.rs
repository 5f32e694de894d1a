//! For sets too large to prove: the most telling guesses are each played out against every secret.

use super::Choice;
use super::codes::{Codes, Index};
use super::symmetry::distinct_guesses;

const GUESSES_PLAYED_OUT: usize = 4;

/// About how much work `size` secrets are: `size · log₂ size`, in 256ths.
fn burden(size: usize) -> u32 {
    (size as f64 * (size.max(1) as f64).log2() * 256.0).round() as u32
}

/// How much is left to find out after each guess that tells something, and the guess.
pub fn rated(codes: &Codes, secrets: &[Index]) -> Vec<(u32, Index)> {
    let burdens: Vec<_> = (0..=secrets.len()).map(burden).collect();
    let tally = codes.tallier(secrets);
    let rate = |guess| {
        let tally = tally(guess);
        let left: u32 = tally
            .sizes
            .iter()
            .map(|&size| burdens[usize::from(size)])
            .sum();
        // The chance to win at once is worth about as much as telling two secrets apart.
        let rating = left + if tally.can_win { 0 } else { burdens[2] };
        (!tally.sizes.contains(&(secrets.len() as u16))).then_some((rating, guess))
    };
    let guesses = distinct_guesses(codes, secrets);
    guesses.into_iter().filter_map(rate).collect()
}

/// The guesses that leave the least to find out. Of those that split the set into the same sizes, one is kept.
fn most_telling(codes: &Codes, secrets: &[Index], count: usize) -> Vec<Index> {
    let (mut rated, mut best) = (rated(codes, secrets), Vec::new());
    while best.len() < count
        && let Some(&(least, guess)) = rated.iter().min()
    {
        best.push(guess);
        rated.retain(|&(rating, _)| rating != least);
    }
    best
}

/// The total for this guess, followed always by the most telling one.
pub fn total_after(codes: &Codes, secrets: &[Index], guess: Index) -> u32 {
    let rest = |part: &Vec<Index>| match part.len() {
        1 => 1,
        2 => 3,
        _ => total_after(codes, part, most_telling(codes, part, 1)[0]),
    };
    secrets.len() as u32 + codes.split(secrets, guess).iter().map(rest).sum::<u32>()
}

pub fn played_out(codes: &Codes, secrets: &[Index], guess: Index) -> Choice {
    Choice {
        guess,
        total: total_after(codes, secrets, guess),
        proven: false,
    }
}

/// `None` for fewer than two secrets, which need no estimate.
pub fn best_choice(codes: &Codes, secrets: &[Index]) -> Option<Choice> {
    let guesses = (secrets.len() >= 2).then(|| most_telling(codes, secrets, GUESSES_PLAYED_OUT))?;
    guesses
        .into_iter()
        .map(|guess| played_out(codes, secrets, guess))
        .min_by_key(|choice| choice.total)
}
