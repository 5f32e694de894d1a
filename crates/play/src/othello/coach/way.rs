use asobiba_rules::othello::{Colour, Position, Square};
use asobiba_rules::{Game, Session};

use super::{ENDGAME, Squares};
use crate::othello::session_of;

/// A move, with the play that is expected after it.
pub(super) struct Way(Session<Position>);

impl Way {
    pub fn new(position: Position, line: &[Square]) -> Option<Self> {
        let session = session_of(position, line);
        (!session.moves().is_empty()).then_some(Self(session))
    }

    pub fn before(&self) -> &Position {
        &self.0.states()[0]
    }

    pub fn after(&self) -> &Position {
        &self.0.states()[1]
    }

    pub fn square(&self) -> Square {
        self.0.moves()[0]
    }

    pub fn mover(&self) -> Colour {
        self.before().turn()
    }

    pub fn opponent(&self) -> Colour {
        self.mover().other()
    }

    pub fn is_endgame(&self) -> bool {
        self.before().empties() <= ENDGAME
    }

    pub fn moves(&self) -> impl Iterator<Item = (Square, Colour)> {
        let movers = self.0.states().iter().map(Position::turn);
        self.0.moves().iter().copied().zip(movers)
    }

    pub fn flipped(&self) -> Squares {
        Squares::discs(self.before(), self.opponent()) & Squares::discs(self.after(), self.mover())
    }

    /// Every move that the opponent then has.
    pub fn replies(&self) -> Squares {
        Squares::moves(self.after(), self.opponent())
    }

    /// The opponent's expected move, and the position after it.
    pub fn reply(&self) -> Option<(Square, &Position)> {
        let (square, colour) = self.moves().nth(1)?;
        (colour == self.opponent()).then(|| (square, &self.0.states()[2]))
    }

    pub fn forces_pass(&self) -> bool {
        self.after().turn() == self.mover() && self.after().outcome().is_none()
    }

    /// How many moves after this one the opponent takes that square.
    pub fn loses(&self, square: Square) -> Option<usize> {
        self.moves()
            .position(|step| step == (square, self.opponent()))
    }

    /// How many moves after this one the mover takes that square.
    pub fn wins(&self, square: Square) -> Option<usize> {
        self.moves().position(|step| step == (square, self.mover()))
    }

    /// The position so many moves after this one.
    pub fn later(&self, moves: usize) -> Option<&Position> {
        self.0.states().get(moves + 1)
    }

    /// How many moves after this one the mover first has to pass.
    pub fn passes(&self) -> Option<usize> {
        let movers = Vec::from_iter(self.moves().map(|(_, colour)| colour));
        movers
            .windows(2)
            .position(|pair| pair == [self.opponent(); 2])
    }

    /// Who makes the game's last move, if the line goes that far.
    pub fn last_mover(&self) -> Option<Colour> {
        self.0
            .state()
            .outcome()
            .and(self.moves().last())
            .map(|(_, colour)| colour)
    }

    /// Who fills the region's last square, and how many moves after this one.
    pub fn last_move_in(&self, region: Squares) -> Option<(Colour, usize)> {
        let mut inside = self
            .moves()
            .enumerate()
            .filter(|(_, (square, _))| region.has(*square));
        let (place, (_, colour)) = inside.nth(region.count() as usize - 1)?;
        Some((colour, place))
    }
}
