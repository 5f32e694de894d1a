use std::fmt::{Debug, Display};
use std::str::FromStr;

/// The state of one game. Setups and moves round-trip through text;
/// a setup's text holds no `;`, and a move's no `;` or space.
pub trait Game: Clone + Debug + PartialEq {
    type Setup: Clone + Debug + PartialEq + Display + FromStr;
    type Move: Copy + Debug + PartialEq + Display + FromStr;
    type Error;
    type Outcome;

    fn start(setup: &Self::Setup) -> Self;

    /// The state after a move.
    ///
    /// # Errors
    /// The move is against the rules.
    fn play(&self, step: Self::Move) -> Result<Self, Self::Error>;

    /// `None` while there is nothing to announce.
    fn outcome(&self) -> Option<Self::Outcome>;
}
