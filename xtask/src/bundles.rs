//! The cut makes a piece for each set of parts that share code, and most are tiny. This groups them into a few files.

use std::collections::BTreeSet;

/// In bytes, before optimising and compression. A request costs about as much as fetching this much needlessly.
const MOST_WASTE: usize = 18_000;

/// A first screen counts so many times more than any other.
const RARER: usize = 32;
const DATABASE: &str = "database";
/// The lower half of home, which a newcomer fetches without the database.
const TODAY: &str = "today";
const LIVE: &str = "_live";

#[derive(Debug, PartialEq)]
pub struct Bundle {
    pub pieces: Vec<String>,
    /// Those that need it.
    pub parts: BTreeSet<String>,
    pub size: usize,
}

impl Bundle {
    /// Only live play needs it, so a site with no relay doesn't keep it.
    pub fn is_live(&self) -> bool {
        self.parts.iter().all(|part| part.ends_with(LIVE))
    }

    /// What the visitors would fetch needlessly, were the two one file.
    fn waste_with(&self, other: &Self) -> usize {
        if self.is_live() != other.is_live() {
            return usize::MAX;
        }
        let waste = |bundle: &Self, other: &Self| {
            let others = other
                .parts
                .iter()
                .filter(|part| !bundle.is_fetched_for(part));
            others
                .map(|part| bundle.size / if is_first_screen(part) { 1 } else { RARER })
                .sum::<usize>()
        };
        waste(self, other) + waste(other, self)
    }

    /// A game's other parts come after its first. The database's comes with any game.
    fn is_fetched_for(&self, part: &str) -> bool {
        self.parts
            .iter()
            .any(|user| user == part || user == first_of(part) || user == DATABASE && part != TODAY)
    }
}

fn is_first_screen(part: &str) -> bool {
    part != "data" && first_of(part) == part
}

fn first_of(part: &str) -> &str {
    part.trim_end_matches("_more")
        .trim_end_matches("_later")
        .trim_end_matches("_friend")
        .trim_end_matches(LIVE)
        .trim_end_matches("_host")
}

pub fn group(mut bundles: Vec<Bundle>) -> Vec<Bundle> {
    loop {
        let pairs =
            (0..bundles.len()).flat_map(|later| (0..later).map(move |earlier| (earlier, later)));
        let least = pairs
            .map(|(earlier, later)| (bundles[earlier].waste_with(&bundles[later]), earlier, later))
            .min();
        let Some((..=MOST_WASTE, earlier, later)) = least else {
            return bundles;
        };
        let (joining, bundle) = (bundles.remove(later), &mut bundles[earlier]);
        bundle.pieces.extend(joining.pieces);
        bundle.parts.extend(joining.parts);
        bundle.size += joining.size;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn bundle(pieces: &str, parts: &str, size: usize) -> Bundle {
        Bundle {
            pieces: pieces.split(' ').map(Into::into).collect(),
            parts: parts.split(' ').map(Into::into).collect(),
            size,
        }
    }

    #[test]
    fn live_play_joins_nothing_else() {
        let apart = || [bundle("a", "othello", 10), bundle("b", "othello_live", 10)];
        assert_eq!(group(apart().into()), apart());
    }

    #[test]
    fn small_pieces_join_and_games_stay_apart() {
        let games = || [bundle("a", "bingo", 90_000), bundle("b", "othello", 90_000)];
        let shared = [
            bundle("c", "bingo data", 900),
            bundle("d", "data othello", 100),
        ];
        let grouped = group(games().into_iter().chain(shared).collect());
        assert_eq!(grouped[..2], games());
        assert_eq!(grouped[2..], [bundle("c d", "bingo data othello", 1000)]);
    }
}
