//! Why a move is bad or good. Each reason is a fact about the position or the engine's line, checked here.

mod flaws;
mod hint;
mod virtues;
mod watch;
mod way;

pub use asobiba_rules::othello::shape::{Squares, Theme, stable_discs};
pub use hint::Hint;
pub use watch::Warning;
pub(super) use watch::{Watch, is_open};

use asobiba_rules::othello::{Colour, Position, Square};

use way::Way;

/// More of a line than this is hard to follow on the board.
pub const LINE_SHOWN: usize = 5;
/// With so few empty squares, corners, regions and counting matter, and shape no longer does.
const ENDGAME: u32 = 14;

/// Where a reason has two figures, the second is the best move's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    GivesCorner(Square),
    MissesCorner(Square),
    LeadsToLossOfCorner(Square),
    /// By that empty corner.
    XSquare(Square),
    CSquare(Square),
    MissesPass,
    LosesLastMove,
    AllowsWedge(Square),
    /// The mover's, after the reply.
    LeavesFewMoves(u32, u32),
    /// The opponent's gain with the reply.
    GivesStableDiscs(u32),
    /// The opponent's new moves.
    OpensWall(u32),
    /// All of the opponent's moves.
    FreesOpponent(u32, u32),
    /// The mover's discs that touch an empty square.
    Exposes(u32, u32),
    /// The mover takes it in the best move's line.
    LetsCornerSlip(Square),
    LeadsToPass,
    MissesStableDiscs(u32, u32),
    /// The mover's that are beside no empty corner, after the reply.
    LeavesFewSafeMoves(u32, u32),
    /// The opponent's discs on the edges, after the line.
    CedesEdges(u32, u32),
    /// The mover's discs, after the reply.
    CountsShort(u32, u32),
    LosesLastMoveOfGame,
    /// The mover's, after the line.
    RunsShortOfMoves(u32, u32),

    OnlyMove,
    TakesCorner,
    ForcesPass,
    WinsCorner(Square),
    DeniesCorner(Square),
    OnlySafeMove,
    Wedges,
    GetsLastMove,
    GainsStableDiscs(u32),
    LeavesFewestReplies(u32),
    Quiet,
    /// The mover's discs that touch an empty square.
    ExposesFewest(u32),
    /// The mover's, were it to move again.
    KeepsMostMoves(u32),
}

impl Reason {
    /// The lesson that it belongs to.
    pub fn theme(self) -> Option<Theme> {
        use Reason::*;
        Some(match self {
            GivesCorner(_)
            | MissesCorner(_)
            | LeadsToLossOfCorner(_)
            | LetsCornerSlip(_)
            | TakesCorner
            | WinsCorner(_)
            | DeniesCorner(_)
            | OnlySafeMove => Theme::Corners,
            XSquare(_) | CSquare(_) => Theme::Danger,
            MissesPass | LeadsToPass | ForcesPass => Theme::Passing,
            LosesLastMove | LosesLastMoveOfGame | GetsLastMove => Theme::Parity,
            AllowsWedge(_) | CedesEdges(..) | Wedges => Theme::Edges,
            GivesStableDiscs(_) | MissesStableDiscs(..) | GainsStableDiscs(_) => Theme::Stable,
            OpensWall(_) => Theme::Walls,
            LeavesFewMoves(..)
            | FreesOpponent(..)
            | LeavesFewSafeMoves(..)
            | RunsShortOfMoves(..)
            | LeavesFewestReplies(_)
            | KeepsMostMoves(_) => Theme::Mobility,
            Exposes(..) | Quiet | ExposesFewest(_) => Theme::Quiet,
            CountsShort(..) => Theme::Counting,
            OnlyMove => return None,
        })
    }
}

/// What the coach has to say of one move.
#[derive(Clone, Debug, PartialEq)]
pub struct Advice {
    pub mover: Colour,
    pub square: Square,
    pub is_praise: bool,
    /// With none, the line speaks for itself.
    pub reason: Option<Reason>,
    /// The squares that the reason is about.
    pub marked: Squares,
    /// The moves after it that the advice rests on.
    pub line: Vec<(Square, Colour)>,
}

/// A reason, its squares, and how many moves of the line it rests on.
type Finding = (Reason, Squares, usize);

impl Advice {
    /// Each line starts with its move, and goes on as far as the engine saw. `None` if either move is illegal.
    pub fn against(position: Position, played: &[Square], best: &[Square]) -> Option<Self> {
        let (played, best) = (Way::new(position, played)?, Way::new(position, best)?);
        Some(Self::new(&played, flaws::find(&played, &best), false))
    }

    pub fn for_best(position: Position, line: &[Square]) -> Option<Self> {
        let way = Way::new(position, line)?;
        Some(Self::new(&way, virtues::find(&way), true))
    }

    /// Its words tell of that answer to the move.
    pub fn names(&self, reply: Square) -> bool {
        use Reason::*;
        match self.reason {
            Some(GivesCorner(square) | AllowsWedge(square) | LeadsToLossOfCorner(square)) => {
                square == reply
            }
            None
            | Some(
                LeavesFewMoves(..)
                | GivesStableDiscs(_)
                | LeadsToPass
                | LeavesFewSafeMoves(..)
                | CedesEdges(..)
                | CountsShort(..)
                | RunsShortOfMoves(..),
            ) => !self.line.is_empty(),
            Some(_) => false,
        }
    }

    fn new(way: &Way, finding: Option<Finding>, is_praise: bool) -> Self {
        let (marked, length) = finding
            .map_or((Squares::NONE, LINE_SHOWN), |(_, marked, length)| {
                (marked, length)
            });
        Self {
            mover: way.mover(),
            square: way.square(),
            is_praise,
            reason: finding.map(|(reason, ..)| reason),
            marked,
            line: way.moves().skip(1).take(length).collect(),
        }
    }
}
