//! What is good about the best move.

use std::cmp::Reverse;

use asobiba_rules::Game;
use asobiba_rules::othello::shape::{is_gap, newly_stable};

use super::Reason::*;
use super::{Finding, Reason, Squares, Way};

/// The plainest first.
const VIRTUES: [fn(&Way) -> Option<Finding>; 13] = [
    |way| plain(OnlyMove, others(way).next().is_none()),
    |way| plain(TakesCorner, Squares::CORNERS.has(way.square())),
    |way| plain(ForcesPass, way.forces_pass()),
    wins_corner,
    denies_corner,
    only_safe_move,
    |way| plain(Wedges, is_gap(way.before(), way.square(), way.opponent())),
    gets_last_move,
    gains_stable_discs,
    quiet,
    leaves_fewest_replies,
    exposes_fewest,
    keeps_most_moves,
];

pub(super) fn find(way: &Way) -> Option<Finding> {
    VIRTUES.iter().find_map(|virtue| virtue(way))
}

fn plain(reason: Reason, holds: bool) -> Option<Finding> {
    holds.then_some((reason, Squares::NONE, 0))
}

fn others(way: &Way) -> impl Iterator<Item = Way> {
    let others = way
        .before()
        .legal_moves()
        .filter(|&square| square != way.square());
    others.filter_map(|square| Way::new(*way.before(), &[square]))
}

/// Whatever the reply.
fn wins_corner(way: &Way) -> Option<Finding> {
    let out_of_reach = Squares::CORNERS - Squares::moves(way.before(), way.mover());
    let after_replies = way
        .replies()
        .iter()
        .filter_map(|reply| way.after().play(reply).ok());
    let always_open = after_replies
        .map(|position| Squares::moves(&position, way.mover()))
        .reduce(|open, more| open & more)?;
    let corner = (always_open & out_of_reach).first()?;
    Some((WinsCorner(corner), corner.into(), 0))
}

fn denies_corner(way: &Way) -> Option<Finding> {
    let corner = (Squares::moves(way.before(), way.opponent()) & Squares::CORNERS).first()?;
    (!opens_corner(way)).then_some((DeniesCorner(corner), corner.into(), 0))
}

fn opens_corner(way: &Way) -> bool {
    way.replies() & Squares::CORNERS != Squares::NONE
}

fn only_safe_move(way: &Way) -> Option<Finding> {
    plain(
        OnlySafeMove,
        !opens_corner(way) && others(way).all(|other| opens_corner(&other)),
    )
}

fn gets_last_move(way: &Way) -> Option<Finding> {
    let regions = Squares::regions(way.before());
    let region = *regions.iter().find(|region| region.has(way.square()))?;
    let (last, moves) = way.last_move_in(region)?;
    let is_about_parity = way.is_endgame() && regions.len() > 1 && region.count() <= 5;
    (is_about_parity && last == way.mover()).then_some((GetsLastMove, region, moves))
}

fn gains_stable_discs(way: &Way) -> Option<Finding> {
    let gained = newly_stable(way.before(), way.after(), way.mover());
    (gained.count() >= 3).then_some((GainsStableDiscs(gained.count()), gained, 0))
}

fn quiet(way: &Way) -> Option<Finding> {
    let is_quiet = way.flipped() & Squares::frontier(way.after(), way.mover()) == Squares::NONE;
    (is_quiet && !way.is_endgame()).then(|| (Quiet, way.flipped(), 0))
}

/// No other move comes out lower, and one comes out higher.
fn is_lowest<T: Ord>(way: &Way, figure: impl Fn(&Way) -> T) -> bool {
    let own = figure(way);
    others(way).all(|other| figure(&other) >= own) && others(way).any(|other| figure(&other) > own)
}

fn leaves_fewest_replies(way: &Way) -> Option<Finding> {
    let replies = way.replies();
    let is_fewest = replies != Squares::NONE && is_lowest(way, |way| way.replies().count());
    is_fewest.then_some((LeavesFewestReplies(replies.count()), replies, 0))
}

fn exposes_fewest(way: &Way) -> Option<Finding> {
    let exposed = |way: &Way| Squares::frontier(way.after(), way.mover()).count();
    plain(
        ExposesFewest(exposed(way)),
        !way.is_endgame() && is_lowest(way, exposed),
    )
}

fn keeps_most_moves(way: &Way) -> Option<Finding> {
    let moves = |way: &Way| Squares::moves(way.after(), way.mover()).count();
    plain(
        KeepsMostMoves(moves(way)),
        !way.is_endgame() && is_lowest(way, |way| Reverse(moves(way))),
    )
}
