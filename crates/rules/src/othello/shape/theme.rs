//! The lessons' ideas. A move shows one if it does what the lesson teaches, and another move doesn't.

use super::{Squares, is_gap, newly_stable};
use crate::Game;
use crate::othello::{Position, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Theme {
    Passing,
    Corners,
    Edges,
    Stable,
    Parity,
    Quiet,
    Walls,
    Mobility,
    Danger,
    Fewer,
    Flipping,
    Counting,
}

/// With so many empty squares or fewer, regions and counting matter, and shape no longer does.
pub const ENDGAME: u32 = 16;
/// With so few, a player can count every line.
const COUNTABLE: u32 = 8;

impl Theme {
    /// The plainest first, each with its lesson's id.
    pub const ALL: [(Self, &str); 12] = [
        (Self::Passing, "passing"),
        (Self::Corners, "corners"),
        (Self::Edges, "edges"),
        (Self::Stable, "stable"),
        (Self::Parity, "parity"),
        (Self::Quiet, "quiet"),
        (Self::Walls, "walls"),
        (Self::Mobility, "mobility"),
        (Self::Danger, "danger"),
        (Self::Fewer, "fewer"),
        (Self::Flipping, "flipping"),
        (Self::Counting, "counting"),
    ];

    pub fn id(self) -> &'static str {
        Self::ALL[self as usize].1
    }

    pub fn with_id(id: &str) -> Option<Self> {
        Self::ALL
            .into_iter()
            .find(|(_, own)| *own == id)
            .map(|(theme, _)| theme)
    }

    /// Those that the move shows, the plainest first. An endgame with no other idea has to be counted out.
    pub fn of(position: &Position, square: Square) -> Vec<Self> {
        let Some(own) = Move::new(position, square) else {
            return Vec::new();
        };
        let others = position.legal_moves().filter(|&other| other != square);
        let others = Vec::from_iter(others.filter_map(|other| Move::new(position, other)));
        let mut themes = Vec::from_iter(
            Self::ALL
                .into_iter()
                .map(|(theme, _)| theme)
                .filter(|theme| theme.is_shown(&own, &others)),
        );
        if themes.is_empty() && position.empties() <= ENDGAME {
            themes.push(Self::Counting);
        }
        themes
    }

    fn is_shown(self, own: &Move, others: &[Move]) -> bool {
        let stands_out = |test: &dyn Fn(&Move) -> bool| test(own) && !others.iter().all(test);
        let beats_all = |figure: &dyn Fn(&Move) -> i32| {
            others
                .iter()
                .map(figure)
                .max()
                .is_some_and(|best| figure(own) > best)
        };
        let is_usual = |test: &dyn Fn(&Move) -> bool| {
            2 * others.iter().filter(|other| test(other)).count() >= others.len().max(1)
        };
        let empties = own.before.empties();
        match self {
            Self::Passing => stands_out(&Move::forces_pass),
            Self::Corners => {
                stands_out(&Move::takes_corner)
                    || stands_out(&Move::wins_corner)
                    || stands_out(&Move::denies_corner)
            }
            Self::Edges => stands_out(&Move::fights_on_edge),
            Self::Stable => own.stable_gain() >= 3 && beats_all(&Move::stable_gain),
            Self::Parity => empties <= ENDGAME && stands_out(&Move::is_in_odd_region),
            Self::Counting => empties <= COUNTABLE,
            _ if empties <= ENDGAME => false,
            Self::Quiet => stands_out(&Move::is_quiet),
            Self::Walls => {
                !own.breaks_wall()
                    && is_usual(&|other| {
                        other.breaks_wall() && other.replies().count() > own.replies().count()
                    })
            }
            Self::Mobility => beats_all(&|it| -(it.replies().count() as i32)),
            Self::Danger => !own.is_risky() && is_usual(&Move::is_risky),
            Self::Fewer => beats_all(&|it| -(it.flipped().count() as i32)),
            Self::Flipping => own.directions() >= 2 && beats_all(&Move::directions),
        }
    }
}

struct Move {
    before: Position,
    square: Square,
    after: Position,
}

impl Move {
    fn new(&before: &Position, square: Square) -> Option<Self> {
        Some(Self {
            before,
            square,
            after: before.play(square).ok()?,
        })
    }

    fn flipped(&self) -> Squares {
        Squares::discs(&self.before, self.before.turn().other())
            & Squares::discs(&self.after, self.before.turn())
    }

    fn directions(&self) -> i32 {
        (self.flipped() & Squares::from(self.square).grown()).count() as i32
    }

    fn replies(&self) -> Squares {
        Squares::moves(&self.after, self.before.turn().other())
    }

    fn forces_pass(&self) -> bool {
        self.after.turn() == self.before.turn() && self.after.outcome().is_none()
    }

    fn takes_corner(&self) -> bool {
        Squares::CORNERS.has(self.square)
    }

    /// One that it couldn't take now, whatever the reply.
    fn wins_corner(&self) -> bool {
        let mover = self.before.turn();
        let after_replies = self
            .replies()
            .iter()
            .filter_map(|reply| self.after.play(reply).ok());
        let always_open = after_replies
            .map(|position| Squares::moves(&position, mover))
            .reduce(|open, more| open & more);
        always_open.is_some_and(|open| {
            (open & Squares::CORNERS) - Squares::moves(&self.before, mover) != Squares::NONE
        })
    }

    fn denies_corner(&self) -> bool {
        let threats = Squares::moves(&self.before, self.before.turn().other()) & Squares::CORNERS;
        threats != Squares::NONE && self.replies() & Squares::CORNERS == Squares::NONE
    }

    /// It wedges, fills a gap of its own, or flips along an edge.
    fn fights_on_edge(&self) -> bool {
        let (mover, is_between) = (self.before.turn(), |colour| {
            is_gap(&self.before, self.square, colour)
        });
        !self.takes_corner()
            && (is_between(mover)
                || is_between(mover.other())
                || self.flipped() & Squares::EDGES != Squares::NONE)
    }

    fn stable_gain(&self) -> i32 {
        newly_stable(&self.before, &self.after, self.before.turn()).count() as i32
    }

    fn is_in_odd_region(&self) -> bool {
        Squares::regions(&self.before)
            .iter()
            .any(|region| region.has(self.square) && region.count() % 2 == 1)
    }

    fn is_quiet(&self) -> bool {
        self.flipped() & Squares::frontier(&self.after, self.before.turn()) == Squares::NONE
    }

    fn breaks_wall(&self) -> bool {
        self.flipped() & Squares::walls(&self.before, self.before.turn().other()) != Squares::NONE
    }

    fn is_risky(&self) -> bool {
        Squares::risky(&self.before).has(self.square)
    }
}
