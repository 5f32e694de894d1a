//! Questions small enough to share out among workers, from which the page builds an analysis or a review.

use asobiba_rules::othello::{Position, Square};
use serde::{Deserialize, Serialize};

use crate::{Request, Service};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Probe {
    pub position: Position,
    pub scope: Scope,
    pub reach: Reach,
}

/// Which moves to score.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Scope {
    All,
    /// So many of the best.
    Best(u8),
    Only(Square),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reach {
    /// So many moves ahead, or the book's score where it has one. Near the end it may find a proof.
    Depth(u8),
    /// The same without the book, so that two moves are scored alike.
    Search(u8),
    Proof,
}

/// What a score rests on, from the least sure.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Basis {
    Depth(u8),
    Book,
    Proven,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Score {
    pub square: Square,
    /// The final lead for the side to move, from -64 to 64.
    pub discs: i8,
    pub basis: Basis,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Survey {
    /// Best first; empty when there is no such move.
    pub moves: Vec<Score>,
    /// The expected play, starting with the first move. Passes are implied.
    pub line: Vec<Square>,
}

impl Request for Probe {
    const SERVICE: Service = Service::engine("othello-study");
    type Answer = Survey;
}

/// A probe that nobody is waiting for. The worker can't tell it from any other.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Unhurried(pub Probe);

impl Request for Unhurried {
    const SERVICE: Service = Service {
        yields: true,
        ..Probe::SERVICE
    };
    type Answer = Survey;
}
