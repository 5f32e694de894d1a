//! A board as it is saved: its game, side line, opponent and open tools.

use asobiba_protocol::othello::TOP_LEVEL;
use asobiba_rules::othello::record::Tags;
use asobiba_rules::othello::{Colour, IllegalMove, Position, Square};
use asobiba_rules::{Game, Session};
use serde::{Deserialize, Serialize};

use crate::saves::Stored;

pub type Line = Session<Position>;

/// The visitor's choice, which outlasts the game.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Opponent {
    pub computer: bool,
    pub level: u8,
    /// The visitor's colour.
    pub side: Colour,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Table {
    /// Names the game in the records, and seeds the computer's play.
    pub id: u64,
    pub session: Line,
    /// Another way that the game could have gone, from its start. It is shown in the game's place.
    pub side_line: Option<Line>,
    /// Moves that Undo can't replace: those of a game that was finished or brought in.
    pub settled: usize,
    /// The cursor was moved back to look, rather than to take moves back.
    pub browsing: bool,
    pub tags: Tags,
    pub opponent: Opponent,
    /// The computer plays in this game. It stays out of one that was brought in.
    pub versus: bool,
    /// The game has had one opponent from the standard start, so its result counts for that level.
    pub counts: bool,
    pub analysing: bool,
    pub reviewing: bool,
    #[serde(skip)]
    pub last: Happening,
}

/// What the last action leaves for the page to show or do.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Happening {
    #[default]
    Nothing,
    Refused(Square, IllegalMove),
    OutOfTurn,
    HintAsked,
    Finished,
}

/// The line of the moves that are legal, up to the first that isn't.
pub fn line_of(start: Position, moves: &[Square]) -> Line {
    let mut line = Line::new(start);
    moves.iter().try_for_each(|&square| line.play(square)).ok();
    line
}

impl Opponent {
    pub const NOBODY: Self = Self {
        computer: false,
        level: 3,
        side: Colour::Black,
    };

    pub fn level(self) -> u8 {
        self.level.clamp(1, TOP_LEVEL)
    }
}

impl Table {
    pub fn new(id: u64, opponent: Opponent) -> Self {
        Self {
            id,
            session: Line::new(Position::START),
            side_line: None,
            settled: 0,
            browsing: false,
            tags: Tags::default(),
            opponent,
            versus: opponent.computer,
            counts: true,
            analysing: false,
            reviewing: false,
            last: Happening::Nothing,
        }
    }

    /// A game from a link or a record, at the same table.
    pub fn brought_in(&self, id: u64, session: Line, tags: Tags) -> Self {
        Self {
            settled: session.moves().len(),
            session,
            tags,
            versus: false,
            counts: false,
            ..Self::new(id, self.opponent)
        }
    }

    /// The line on the board.
    pub fn line(&self) -> &Line {
        self.side_line.as_ref().unwrap_or(&self.session)
    }

    /// The game as it was played: without side lines, or moves that were taken back.
    pub fn game_moves(&self) -> &[Square] {
        let moves = self.session.moves();
        if self.browsing || self.side_line.is_some() {
            return moves;
        }
        moves
            .get(..self.settled.max(self.session.played().len()))
            .unwrap_or(moves)
    }

    pub fn game_end(&self) -> &Position {
        &self.session.states()[self.game_moves().len()]
    }

    /// There is something here that isn't kept anywhere else.
    pub fn in_progress(&self) -> bool {
        let begun = !self.game_moves().is_empty() || *self.session.setup() != Position::START;
        begun && self.game_end().outcome().is_none()
    }

    /// How many moves the side line shares with the game.
    pub fn fork(&self) -> Option<usize> {
        let pairs = self
            .side_line
            .as_ref()?
            .moves()
            .iter()
            .zip(self.session.moves());
        Some(pairs.take_while(|(side, game)| side == game).count())
    }

    pub fn is_visitors_turn(&self, position: &Position) -> bool {
        !self.versus || position.turn() == self.opponent.side
    }

    pub fn computer_to_move(&self) -> bool {
        let position = self.line().state();
        !self.browsing && !self.is_visitors_turn(position) && position.outcome().is_none()
    }

    /// The visitor's own last turn, however many passes lie between.
    pub fn undo_target(&self) -> Option<usize> {
        let earlier = &self.line().states()[..self.line().played().len()];
        earlier
            .iter()
            .rposition(|position| self.is_visitors_turn(position))
    }
}

impl Stored for Table {
    const KIND: &'static str = "othello";
}
