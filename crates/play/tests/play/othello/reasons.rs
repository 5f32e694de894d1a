//! Each reason that the coach gives is held to what its words say, worked out again square by square.

use std::collections::{BTreeMap, BTreeSet};

use asobiba_play::othello::{Advice, Reason, Squares, session_of, stable_discs};
use asobiba_protocol::othello_study::{Probe, Reach, Scope};
use asobiba_rules::Game;
use asobiba_rules::othello::{Colour, Position, Square};

use super::engine::{random_game, survey};

fn is_edge(line: u8) -> bool {
    line == 0 || line == 7
}

fn is_corner(square: Square) -> bool {
    is_edge(square.row()) && is_edge(square.column())
}

fn touch(one: Square, other: Square) -> bool {
    one.row()
        .abs_diff(other.row())
        .max(one.column().abs_diff(other.column()))
        == 1
}

fn is_exposed(position: &Position, square: Square) -> bool {
    Square::all().any(|next| touch(square, next) && position.at(next).is_none())
}

fn moves_of(position: &Position, colour: Colour) -> Vec<Square> {
    let as_mover = Position::from_fn(colour, |square| position.at(square));
    as_mover.legal_moves().collect()
}

fn lies_between(position: &Position, gap: Square, colour: Colour) -> bool {
    let on_its_edge = |next: Square| {
        (is_edge(gap.row()) && next.row() == gap.row())
            || (is_edge(gap.column()) && next.column() == gap.column())
    };
    let beside = Square::all().filter(|&next| touch(gap, next) && on_its_edge(next));
    !is_corner(gap)
        && beside
            .filter(|&next| position.at(next) == Some(colour))
            .count()
            == 2
}

/// A move with its line.
struct Case {
    moves: Vec<Square>,
    states: Vec<Position>,
}

impl Case {
    fn new(position: Position, square: Square) -> Self {
        let reach = if position.empties() <= 10 {
            Reach::Proof
        } else {
            Reach::Depth(4)
        };
        let moves = survey(Probe {
            position,
            scope: Scope::Only(square),
            reach,
        })
        .line;
        let states = session_of(position, &moves).states().to_vec();
        Self { moves, states }
    }

    fn me(&self) -> Colour {
        self.states[0].turn()
    }

    fn replies(&self) -> Vec<Square> {
        moves_of(&self.states[1], self.me().other())
    }

    fn offers_corner(&self) -> bool {
        self.replies().into_iter().any(is_corner)
    }

    fn taker_of(&self, square: Square) -> Option<Colour> {
        let index = self.moves.iter().position(|&played| played == square)?;
        Some(self.states[index].turn())
    }

    fn last_in(&self, region: Squares) -> Option<Colour> {
        let is_filled = region.iter().all(|square| self.moves.contains(&square));
        let last = self.moves.iter().rfind(|&&square| region.has(square))?;
        self.taker_of(*last).filter(|_| is_filled)
    }

    fn flipped(&self) -> Vec<Square> {
        let is_flipped = |&square: &Square| {
            self.states[0]
                .at(square)
                .is_some_and(|was| Some(was) != self.states[1].at(square))
        };
        Square::all().filter(is_flipped).collect()
    }

    fn exposed(&self) -> u32 {
        let own = Square::all().filter(|&square| self.states[1].at(square) == Some(self.me()));
        own.filter(|&square| is_exposed(&self.states[1], square))
            .count() as u32
    }

    fn moves_after_reply(&self) -> Option<u32> {
        Some(moves_of(self.states.get(2)?, self.me()).len() as u32)
    }

    fn stable_gain(&self, moves: usize, colour: Colour) -> Option<u32> {
        let count = |position: &Position| {
            let stable = stable_discs(position).iter();
            stable
                .filter(|&square| position.at(square) == Some(colour))
                .count() as u32
        };
        Some(count(self.states.get(moves)?) - count(&self.states[0]))
    }

    fn forces_pass(&self) -> bool {
        self.replies().is_empty() && self.states[1].outcome().is_none()
    }

    /// Whether the reason's words are true of this move. `best` is what a flaw is compared with.
    fn bears_out(&self, advice: &Advice, best: &Self, all: &[Self]) -> bool {
        use Reason::*;
        let (square, before, me) = (self.moves[0], &self.states[0], self.me());
        let (replies, them) = (self.replies(), me.other());
        let others = || all.iter().filter(|other| other.moves[0] != square);
        let is_by_empty =
            |corner| is_corner(corner) && touch(square, corner) && before.at(corner).is_none();
        let is_on_edge = is_edge(square.row()) || is_edge(square.column());
        let is_region = || {
            let mut outside = Square::all()
                .filter(|&square| before.at(square).is_none() && !advice.marked.has(square));
            outside.all(|empty| advice.marked.iter().all(|inside| !touch(empty, inside)))
        };
        // Where the moves that its words name end.
        let shown = 1 + advice.line.len();
        let figures = |figure: &dyn Fn(&Position) -> usize| {
            [self, best].map(|case| Some(figure(case.states.get(shown)?) as u32))
        };
        match advice.reason.unwrap() {
            GivesCorner(corner) => {
                is_corner(corner) && replies.contains(&corner) && !best.replies().contains(&corner)
            }
            MissesCorner(corner) => {
                is_corner(corner) && best.moves[0] == corner && !is_corner(square)
            }
            LeadsToLossOfCorner(corner) => {
                is_corner(corner)
                    && self.taker_of(corner) == Some(them)
                    && best.taker_of(corner) != Some(them)
            }
            XSquare(corner) => is_by_empty(corner) && !is_on_edge,
            CSquare(corner) => is_by_empty(corner) && is_on_edge,
            MissesPass => best.forces_pass() && !replies.is_empty(),
            LosesLastMove => {
                is_region()
                    && [self, best].map(|case| case.last_in(advice.marked))
                        == [Some(them), Some(me)]
            }
            AllowsWedge(gap) => replies.contains(&gap) && lies_between(&self.states[1], gap, me),
            LeavesFewMoves(left, at_best) => {
                left < at_best
                    && [self, best].map(Self::moves_after_reply) == [Some(left), Some(at_best)]
            }
            GivesStableDiscs(gain) => {
                self.stable_gain(2, them) == Some(gain) && best.stable_gain(2, them) < Some(gain)
            }
            OpensWall(count) => {
                let new = replies
                    .iter()
                    .filter(|reply| !moves_of(before, them).contains(reply));
                new.count() as u32 == count
                    && self
                        .flipped()
                        .into_iter()
                        .any(|disc| is_exposed(before, disc))
            }
            FreesOpponent(count, at_best) => {
                count > at_best
                    && [self, best].map(|case| case.replies().len() as u32) == [count, at_best]
            }
            Exposes(count, at_best) => {
                count > at_best && [self, best].map(Self::exposed) == [count, at_best]
            }
            LetsCornerSlip(corner) => {
                is_corner(corner)
                    && best.taker_of(corner) == Some(me)
                    && self.taker_of(corner) != Some(me)
            }
            LeadsToPass => {
                let must_pass = |position: &Position| {
                    position.outcome().is_none() && moves_of(position, me).is_empty()
                };
                let is_passed = |case: &Self| {
                    (2..case.moves.len())
                        .any(|at| case.states[at - 1].turn() == them && must_pass(&case.states[at]))
                };
                self.states.get(shown).is_some_and(must_pass) && !is_passed(best)
            }
            MissesStableDiscs(gain, at_best) => {
                gain < at_best
                    && [self, best].map(|case| case.stable_gain(1, me))
                        == [Some(gain), Some(at_best)]
            }
            LeavesFewSafeMoves(left, at_best) => {
                let is_safe = |position: &Position, square| {
                    !Square::all().any(|corner| {
                        is_corner(corner) && touch(square, corner) && position.at(corner).is_none()
                    })
                };
                left < at_best
                    && figures(&|position| {
                        moves_of(position, me)
                            .into_iter()
                            .filter(|&square| is_safe(position, square))
                            .count()
                    }) == [Some(left), Some(at_best)]
            }
            CedesEdges(held, at_best) => {
                let edges = || {
                    Square::all().filter(|square| is_edge(square.row()) || is_edge(square.column()))
                };
                held > at_best
                    && figures(&|position| {
                        edges()
                            .filter(|&square| position.at(square) == Some(them))
                            .count()
                    }) == [Some(held), Some(at_best)]
            }
            CountsShort(discs, at_best) => {
                discs < at_best
                    && figures(&|position| position.count(me) as usize)
                        == [Some(discs), Some(at_best)]
            }
            LosesLastMoveOfGame => {
                let last = |case: &Self| {
                    case.states
                        .last()?
                        .outcome()
                        .and(case.taker_of(*case.moves.last()?))
                };
                [self, best].map(last) == [Some(them), Some(me)]
            }
            RunsShortOfMoves(left, at_best) => {
                left < at_best
                    && figures(&|position| moves_of(position, me).len())
                        == [Some(left), Some(at_best)]
            }
            OnlyMove => others().count() == 0,
            TakesCorner => is_corner(square),
            ForcesPass => self.forces_pass(),
            WinsCorner(corner) => {
                let is_open_after = |&reply: &Square| {
                    moves_of(&self.states[1].play(reply).unwrap(), me).contains(&corner)
                };
                is_corner(corner) && !replies.is_empty() && replies.iter().all(is_open_after)
            }
            DeniesCorner(corner) => {
                is_corner(corner)
                    && moves_of(before, them).contains(&corner)
                    && !replies.contains(&corner)
            }
            OnlySafeMove => !self.offers_corner() && others().all(Self::offers_corner),
            Wedges => lies_between(before, square, them),
            GetsLastMove => {
                is_region() && advice.marked.has(square) && self.last_in(advice.marked) == Some(me)
            }
            GainsStableDiscs(gain) => self.stable_gain(1, me) == Some(gain),
            LeavesFewestReplies(count) => {
                replies.len() as u32 == count
                    && others().all(|other| other.replies().len() >= replies.len())
            }
            ExposesFewest(count) => {
                self.exposed() == count && others().all(|other| other.exposed() >= count)
            }
            KeepsMostMoves(count) => {
                let kept = |case: &Self| moves_of(&case.states[1], me).len() as u32;
                kept(self) == count && others().all(|other| kept(other) <= count)
            }
            Quiet => self
                .flipped()
                .into_iter()
                .all(|disc| !is_exposed(&self.states[1], disc)),
        }
    }
}

fn kind(reason: Reason) -> String {
    format!("{reason:?}").split('(').next().unwrap().into()
}

#[test]
fn every_kind_of_reason_is_given_where_it_holds_and_withheld_where_it_does_not() {
    // For each kind: the moves that it was given for, and the others in those positions that it is false of.
    let mut seen = BTreeMap::<String, (u32, u32)>::new();
    let games = (0..25).map(|seed| session_of(Position::START, &random_game(seed)));
    for position in games.flat_map(|game| game.states().to_vec()) {
        let all: Vec<_> = position
            .legal_moves()
            .map(|square| Case::new(position, square))
            .collect();
        for best in all.iter().step_by(6) {
            let advise = |case: &Case| {
                [
                    Advice::against(position, &case.moves, &best.moves),
                    Advice::for_best(position, &case.moves),
                ]
            };
            let advices: Vec<_> = all.iter().map(advise).collect();
            for (case, advice) in all.iter().zip(&advices) {
                for advice in advice
                    .iter()
                    .flatten()
                    .filter(|advice| advice.reason.is_some())
                {
                    assert!(case.bears_out(advice, best, &all), "{position} {advice:?}");
                    assert!(
                        advice.is_praise || case.moves != best.moves,
                        "{position} {advice:?}"
                    );
                    let untrue = all
                        .iter()
                        .filter(|other| !other.bears_out(advice, best, &all));
                    let counts = seen.entry(kind(advice.reason.unwrap())).or_default();
                    counts.0 += 1;
                    if counts.1 < 3 {
                        counts.1 += untrue.count() as u32;
                    }
                }
            }
        }
    }
    assert_eq!(seen.len(), 34, "{seen:?}");
    for (kind, (given, withheld)) in seen {
        assert!(
            given >= 3 && (withheld >= 3 || kind == "OnlyMove"),
            "{kind}: {given}, {withheld}"
        );
    }
}

#[test]
fn with_no_reason_the_line_is_shown() {
    let [played, best] = ["f5d6c3d3c4f4f6", "d3c5f6"].map(super::squares);
    let advice = Advice::against(Position::START, &played, &best).unwrap();
    let shown: Vec<_> = advice.line.iter().map(|&(square, _)| square).collect();
    assert_eq!((advice.reason, shown), (None, played[1..6].to_vec()));
}

fn flippable(position: Position, found: &mut BTreeSet<Square>) {
    for square in position.legal_moves() {
        let next = position.play(square).unwrap();
        found.extend(Square::all().filter(|&disc| {
            position
                .at(disc)
                .is_some_and(|was| Some(was) != next.at(disc))
        }));
        flippable(next, found);
    }
}

#[test]
fn no_play_ever_flips_a_stable_disc() {
    let mut stable_in_all = 0;
    for seed in 0..40 {
        let game = session_of(Position::START, &random_game(seed));
        for pair in game.states().windows(2) {
            let (before, after) = (stable_discs(&pair[0]), stable_discs(&pair[1]));
            assert!(
                before
                    .iter()
                    .all(|disc| pair[0].at(disc) == pair[1].at(disc) && after.has(disc)),
                "{}",
                pair[0]
            );
        }
        if let Some(&late) = game.states().get(53) {
            let mut found = BTreeSet::new();
            flippable(late, &mut found);
            assert!(
                stable_discs(&late)
                    .iter()
                    .all(|disc| !found.contains(&disc)),
                "{late}"
            );
            stable_in_all += stable_discs(&late).count();
        }
    }
    assert!(stable_in_all > 40 * 15, "{stable_in_all}");
}

#[test]
fn stable_discs_grow_from_a_corner_and_stop_where_an_edge_is_open() {
    let rows = [
        "XXXO----", "XX------", "X-------", "---OX---", "--------", "--------", "--------",
        "-OOOOOO-",
    ];
    let position: Position = (rows.concat() + " X").parse().unwrap();
    assert_eq!(
        Vec::from_iter(stable_discs(&position).iter()),
        super::squares("a1b1c1a2b2a3")
    );
}
