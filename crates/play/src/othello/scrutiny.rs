//! How hard a move is looked at before it is called a mistake, and how far off that look may still be.

use asobiba_protocol::othello_study::{Probe, Reach, Scope};
use asobiba_rules::othello::{Colour, Position, Square};

/// With so many empty squares or fewer, a move's worth is proven.
const PROVEN_EMPTIES: u32 = 24;
/// With so many or fewer, no proof takes long.
const NEVER_SLOW_EMPTIES: u32 = 20;
/// A lead like this has decided the game.
pub const DECIDED: i8 = 30;
/// Of both sides together. Between strong players, the loser of a decided game has too few to make up so many.
const MANY_MOVES: usize = 18;
/// A review that stays open goes on to prove from here.
pub const FURTHER_EMPTIES: u32 = 26;
/// How much deeper than a review's estimate a closer look goes.
const CLOSER: u8 = 4;
/// With such a lead, estimates near the end swing widely from one depth to the next.
const ONE_SIDED: i8 = 20;

/// Deeper towards the proofs, so that no move is blamed for the step from estimates to them.
/// A rout has no time for that, and its margin is wide.
pub fn refined_depth(position: &Position, lead: i8) -> u8 {
    match position.empties() {
        _ if is_rout(position, lead) => 12,
        ..=28 => 16,
        29..=32 => 14,
        _ => 12,
    }
}

pub fn is_provable(position: &Position) -> bool {
    position.empties() <= PROVEN_EMPTIES
}

/// A decided game with many moves open, as beginners have. A proof can take minutes there, and tells them little.
pub fn is_rout(position: &Position, lead: i8) -> bool {
    let moves_of = |side| {
        let turned = Position::from_fn(side, |square| position.at(square));
        turned.legal_moves().count()
    };
    position.empties() > NEVER_SLOW_EMPTIES
        && lead.abs() >= DECIDED
        && moves_of(Colour::Black) + moves_of(Colour::White) >= MANY_MOVES
}

/// The look that a review gives a suspect move, and its rival too.
pub fn closer_estimate(position: Position, lead: i8, square: Square) -> Probe {
    Probe {
        position,
        scope: Scope::Only(square),
        reach: Reach::Search(refined_depth(&position, lead) + CLOSER),
    }
}

/// The same as in an even game, or a proof near the end.
pub fn closer_look(position: Position, square: Square) -> Probe {
    let mut probe = closer_estimate(position, 0, square);
    if is_provable(&position) {
        probe.reach = Reach::Proof;
    }
    probe
}

/// The discs by which a loss may be too high after a closer look, given the best move's lead.
/// `docs/benchmarks.md` has the measurement.
pub fn margin(position: &Position, lead: i8) -> u8 {
    match position.empties() {
        ..=32 if lead.abs() >= ONE_SIDED => 8,
        ..=32 => 4,
        33..=38 => 3,
        _ => 2,
    }
}

#[cfg(test)]
mod tests {
    use asobiba_rules::Game;

    use super::*;

    #[test]
    fn the_margin_widens_only_in_a_one_sided_game_near_its_proofs() {
        let mut late = Position::START;
        while late.empties() > 30 {
            late = late.play(late.legal_moves().next().unwrap()).unwrap();
        }
        assert_eq!([19, 20, -20].map(|lead| margin(&late, lead)), [4, 8, 8]);
        assert_eq!(margin(&Position::START, 40), 2);
    }
}
