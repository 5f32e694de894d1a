//! What is wrong with a move. A flaw counts only if the best move is free of it.

use asobiba_rules::othello::shape::{is_gap, newly_stable};
use asobiba_rules::othello::{Position, Square};

use super::Reason::*;
use super::{Finding, LINE_SHOWN, Reason, Squares, Way};

/// The plainest first.
const FLAWS: [fn(&Way, &Way) -> Option<Finding>; 20] = [
    gives_corner,
    misses_corner,
    beside_corner,
    leads_to_loss_of_corner,
    misses_pass,
    loses_last_move,
    allows_wedge,
    gives_stable_discs,
    opens_wall,
    leaves_few_moves,
    frees_opponent,
    exposes,
    lets_corner_slip,
    leads_to_pass,
    misses_stable_discs,
    leaves_few_safe_moves,
    counts_short,
    cedes_edges,
    loses_last_move_of_game,
    runs_short_of_moves,
];

pub(super) fn find(played: &Way, best: &Way) -> Option<Finding> {
    FLAWS.iter().find_map(|flaw| flaw(played, best))
}

/// The opponent soon takes it, and doesn't in the best line.
fn lost_corner(among: Squares, played: &Way, best: &Way) -> Option<(Square, usize)> {
    let kept = (among & Squares::CORNERS)
        .iter()
        .filter(|&corner| best.loses(corner).is_none());
    let lost = kept.filter_map(|corner| Some((corner, played.loses(corner)?)));
    lost.min_by_key(|&(_, moves)| moves)
        .filter(|&(_, moves)| moves <= LINE_SHOWN)
}

fn gives_corner(played: &Way, best: &Way) -> Option<Finding> {
    let (corner, _) = lost_corner(played.replies() - best.replies(), played, best)?;
    Some((GivesCorner(corner), corner.into(), 0))
}

fn misses_corner(played: &Way, best: &Way) -> Option<Finding> {
    let corner = best.square();
    (Squares::CORNERS.has(corner) && !Squares::CORNERS.has(played.square())).then_some((
        MissesCorner(corner),
        corner.into(),
        0,
    ))
}

fn beside_corner(played: &Way, best: &Way) -> Option<Finding> {
    let corner_by = |way: &Way| {
        (Squares::from(way.square()).grown() & Squares::CORNERS & Squares::empty(way.after()))
            .first()
    };
    let corner = corner_by(played).filter(|_| !played.is_endgame() && corner_by(best).is_none())?;
    let reason = if Squares::EDGES.has(played.square()) {
        CSquare
    } else {
        XSquare
    };
    Some((reason(corner), corner.into(), 0))
}

fn leads_to_loss_of_corner(played: &Way, best: &Way) -> Option<Finding> {
    let (corner, moves) = lost_corner(Squares::CORNERS, played, best)?;
    // The best line must go far enough to show that it keeps the corner.
    (best.moves().count() > moves).then_some((LeadsToLossOfCorner(corner), corner.into(), moves))
}

fn misses_pass(played: &Way, best: &Way) -> Option<Finding> {
    (best.forces_pass() && played.replies() != Squares::NONE)
        .then(|| (MissesPass, played.replies(), 0))
}

fn loses_last_move(played: &Way, best: &Way) -> Option<Finding> {
    let regions = Squares::regions(played.before()).into_iter();
    let mut small =
        regions.filter(|region| played.is_endgame() && (2..=5).contains(&region.count()));
    small.find_map(|region| {
        let ((last, moves), (last_at_best, _)) =
            played.last_move_in(region).zip(best.last_move_in(region))?;
        (last == played.opponent() && last_at_best == played.mover()).then_some((
            LosesLastMove,
            region,
            moves,
        ))
    })
}

fn allows_wedge(played: &Way, best: &Way) -> Option<Finding> {
    let (reply, _) = played.reply()?;
    let is_open = |way: &Way| way.replies().has(reply) && is_gap(way.after(), reply, way.mover());
    (is_open(played) && !is_open(best)).then_some((AllowsWedge(reply), reply.into(), 0))
}

fn gives_stable_discs(played: &Way, best: &Way) -> Option<Finding> {
    let gained = |way: &Way| Some(newly_stable(way.before(), way.reply()?.1, way.opponent()));
    let (gained, at_best) = gained(played).zip(gained(best))?;
    (gained.count() >= at_best.count() + 4).then_some((GivesStableDiscs(gained.count()), gained, 1))
}

fn opens_wall(played: &Way, best: &Way) -> Option<Finding> {
    let had = Squares::moves(played.before(), played.opponent());
    let (opened, at_best) = (played.replies() - had, best.replies() - had);
    let wall = Squares::frontier(played.before(), played.opponent());
    let breaks_more = (played.flipped() & wall).count() > (best.flipped() & wall).count();
    let matters =
        opened.count() >= at_best.count() + 2 && played.replies().count() > best.replies().count();
    (!played.is_endgame() && breaks_more && matters).then_some((
        OpensWall(opened.count()),
        opened,
        0,
    ))
}

fn leaves_few_moves(played: &Way, best: &Way) -> Option<Finding> {
    let left = |way: &Way| Some(Squares::moves(way.reply()?.1, way.mover()));
    let (left, at_best) = (left(played)?, left(best)?.count());
    let count = left.count();
    let is_short = count + 3 <= at_best || (count <= 4 && count + 2 <= at_best);
    is_short.then_some((LeavesFewMoves(count, at_best), left, 1))
}

fn frees_opponent(played: &Way, best: &Way) -> Option<Finding> {
    let (replies, at_best) = (played.replies(), best.replies().count());
    (!played.is_endgame() && replies.count() >= at_best + 2).then_some((
        FreesOpponent(replies.count(), at_best),
        replies,
        0,
    ))
}

fn exposes(played: &Way, best: &Way) -> Option<Finding> {
    let frontier = |way: &Way| Squares::frontier(way.after(), way.mover());
    let (exposed, at_best) = (frontier(played), frontier(best).count());
    (!played.is_endgame() && exposed.count() >= at_best + 2).then_some((
        Exposes(exposed.count(), at_best),
        exposed,
        0,
    ))
}

fn lets_corner_slip(played: &Way, best: &Way) -> Option<Finding> {
    // The line must go far enough to show that the corner isn't taken.
    let slips = |&corner: &Square| {
        played.wins(corner).is_none()
            && best
                .wins(corner)
                .is_some_and(|moves| moves <= LINE_SHOWN && played.later(moves).is_some())
    };
    let corner = Squares::CORNERS.iter().find(slips)?;
    Some((LetsCornerSlip(corner), corner.into(), 0))
}

fn leads_to_pass(played: &Way, best: &Way) -> Option<Finding> {
    let moves = played.passes().filter(|&moves| moves <= LINE_SHOWN)?;
    (best.passes().is_none() && best.later(moves + 1).is_some()).then_some((
        LeadsToPass,
        Squares::NONE,
        moves,
    ))
}

fn misses_stable_discs(played: &Way, best: &Way) -> Option<Finding> {
    let gained = |way: &Way| newly_stable(way.before(), way.after(), way.mover()).count();
    let (gained, at_best) = (gained(played), gained(best));
    (gained + 3 <= at_best).then_some((MissesStableDiscs(gained, at_best), Squares::NONE, 0))
}

fn leaves_few_safe_moves(played: &Way, best: &Way) -> Option<Finding> {
    let left = |way: &Way| {
        way.reply()
            .map(|(_, after)| Squares::moves(after, way.mover()) - Squares::risky(after))
    };
    let (left, at_best) = (left(played)?, left(best)?.count());
    let count = left.count();
    let is_short = count + 2 <= at_best || (count <= 2 && count < at_best);
    (!played.is_endgame() && is_short).then_some((LeavesFewSafeMoves(count, at_best), left, 1))
}

fn counts_short(played: &Way, best: &Way) -> Option<Finding> {
    let discs = |way: &Way| Some(way.reply()?.1.count(way.mover()));
    let (discs, at_best) = (discs(played)?, discs(best)?);
    (played.is_endgame() && discs + 3 <= at_best).then_some((
        CountsShort(discs, at_best),
        Squares::NONE,
        1,
    ))
}

/// The two lines are compared after as many moves: the fewest that show it, with the mover to play again.
fn after_line(
    played: &Way,
    best: &Way,
    compare: impl Fn(&Position, &Position) -> Option<(Reason, Squares)>,
) -> Option<Finding> {
    (1..=LINE_SHOWN).step_by(2).find_map(|moves| {
        let (reason, marked) = compare(played.later(moves)?, best.later(moves)?)?;
        Some((reason, marked, moves))
    })
}

fn cedes_edges(played: &Way, best: &Way) -> Option<Finding> {
    let held = |position: &Position| {
        (Squares::discs(position, played.opponent()) & Squares::EDGES).count()
    };
    after_line(played, best, |own, at_best| {
        (held(own) >= held(at_best) + 3)
            .then(|| (CedesEdges(held(own), held(at_best)), Squares::NONE))
    })
}

fn loses_last_move_of_game(played: &Way, best: &Way) -> Option<Finding> {
    (played.last_mover()? == played.opponent() && best.last_mover()? == played.mover()).then_some((
        LosesLastMoveOfGame,
        Squares::NONE,
        LINE_SHOWN,
    ))
}

fn runs_short_of_moves(played: &Way, best: &Way) -> Option<Finding> {
    let moves = |position: &Position| Squares::moves(position, played.mover()).count();
    after_line(played, best, |own, at_best| {
        (moves(own) + 2 <= moves(at_best))
            .then(|| (RunsShortOfMoves(moves(own), moves(at_best)), Squares::NONE))
    })
}
