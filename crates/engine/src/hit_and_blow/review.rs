//! A finished game, guess by guess, judged by what the player could know at the time.

use asobiba_protocol::hit_and_blow::Remark;
use asobiba_rules::hit_and_blow::Turn;

use super::codes::Index;
use super::{Choice, Coach, estimate};

impl Coach {
    /// A remark on each turn, as far as the turns are possible. A turn after one that solves starts a new game.
    pub fn review(&self, turns: &[Turn]) -> impl Iterator<Item = Remark> {
        turns
            .split_inclusive(|turn| turn.solves())
            .flat_map(|game| (0..game.len()).map(|index| (&game[..index], game[index])))
            .map_while(|(earlier, turn)| self.remark(earlier, turn))
    }

    fn remark(&self, earlier: &[Turn], turn: Turn) -> Option<Remark> {
        let secrets = self.codes.fitting(earlier);
        let guess = self.codes.index(turn.guess)?;
        let fits = |&&secret: &&Index| turn.fits(self.codes.code(secret));
        let (before, after) = (secrets.len() as u32, secrets.iter().filter(fits).count());
        if after == 0 {
            return None;
        }
        let (best, excess, proven) = if self.is_opening(&secrets) {
            (guess, 0, true)
        } else {
            let best = self.choose(earlier, &secrets)?;
            let (total, proven) = self.judge(&secrets, guess, best);
            (best.guess, total.saturating_sub(best.total), proven)
        };
        let refutation = earlier.iter().find(|clue| !clue.fits(turn.guess));
        Some(Remark {
            before,
            after: after as u32,
            best: self.codes.code(if excess == 0 { guess } else { best }),
            cost: (100 * excess).div_ceil(before),
            proven,
            luck: self.luck(&secrets, guess, if turn.solves() { 0 } else { after }),
            ruled_out_by: refutation.map(|clue| clue.guess),
        })
    }

    /// The guess's total, found as the best one's was where possible, and whether both are exact.
    fn judge(&self, secrets: &[Index], guess: Index, best: Choice) -> (u32, bool) {
        if guess == best.guess {
            return (best.total, best.proven);
        }
        let search = self.search(secrets).filter(|_| best.proven);
        match search.and_then(|mut search| search.total_after(secrets, guess, u32::MAX)) {
            Some(total) => (total, true),
            None => (estimate::total_after(&self.codes, secrets, guess), false),
        }
    }

    /// `left` is 0 for the winning reply, which beats every other.
    fn luck(&self, secrets: &[Index], guess: Index, left: usize) -> u32 {
        let parts = self.codes.split(secrets, guess);
        let leaving_at_least = |least: usize| -> usize {
            let sizes = parts.iter().map(Vec::len);
            let winning = usize::from(least == 0);
            winning + sizes.filter(|&size| size >= least).sum::<usize>()
        };
        let halves = leaving_at_least(left) + leaving_at_least(left + 1);
        ((100 * halves + secrets.len()) / (2 * secrets.len())) as u32
    }
}
