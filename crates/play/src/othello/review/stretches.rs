//! The graph of a game, as the few things that a glance at it tells.

use std::ops::RangeInclusive;

use asobiba_rules::othello::Colour;

/// In discs. A side is ahead once it has led by this, and for as long as it then leads at all.
const CLEAR_LEAD: u8 = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stretch {
    /// `None` while the game is about level.
    pub leader: Option<Colour>,
    /// Counted from 1.
    pub moves: RangeInclusive<usize>,
    pub widest: u8,
}

/// From Black's lead after each move.
pub fn stretches(leads: &[i8]) -> Vec<Stretch> {
    let mut all: Vec<Stretch> = Vec::new();
    for (number, &lead) in (1..).zip(leads) {
        let (side, size) = (
            if lead > 0 {
                Colour::Black
            } else {
                Colour::White
            },
            lead.unsigned_abs(),
        );
        let stays_ahead = size > 0 && all.last().is_some_and(|last| last.leader == Some(side));
        let leader = (stays_ahead || size >= CLEAR_LEAD).then_some(side);
        match all.last_mut().filter(|last| last.leader == leader) {
            Some(last) => {
                (last.moves, last.widest) = (*last.moves.start()..=number, last.widest.max(size))
            }
            None => all.push(Stretch {
                leader,
                moves: number..=number,
                widest: size,
            }),
        }
    }
    all
}
