//! What each action does to a table.

use asobiba_rules::Game;
use asobiba_rules::othello::{Colour, Position, Square};

use super::table::{Happening, Line, Opponent, Table};
use crate::saves::Model;

#[derive(Clone)]
pub enum Action {
    Play(Square),
    /// The computer's move, and the position that it was for.
    Reply(Position, Square),
    Undo,
    Redo,
    Reset {
        id: u64,
    },
    Seek(usize),
    /// Leaves any side line, for the game after that many moves.
    SeekInGame(usize),
    Choose(Opponent),
    Hint,
    ToggleAnalysis,
    ToggleReview,
    Open(Box<Table>),
}

impl Table {
    fn line_mut(&mut self) -> &mut Line {
        self.side_line.as_mut().unwrap_or(&mut self.session)
    }

    fn redo(&mut self) {
        self.line_mut().redo();
        while self.line().can_redo() && !self.is_visitors_turn(self.line().state()) {
            self.line_mut().redo();
        }
    }

    fn play(&mut self, square: Square) {
        let mut line = self.line().clone();
        let cursor = line.played().len();
        if line.moves().get(cursor) == Some(&square) {
            return self.line_mut().redo();
        }
        let departs = self.side_line.is_some() || cursor < self.game_moves().len();
        if let Err(why) = line.play(square) {
            self.last = Happening::Refused(square, why);
        } else if self.session.moves().starts_with(line.moves()) {
            self.seek_in_game(cursor + 1);
        } else if departs {
            (self.side_line, self.browsing) = (Some(line), false);
        } else {
            if line.state().outcome().is_some() {
                (self.settled, self.last) = (cursor + 1, Happening::Finished);
            }
            (self.session, self.reviewing) = (line, false);
        }
    }

    fn seek_in_game(&mut self, moves: usize) {
        (self.side_line, self.browsing) = (None, true);
        self.session.seek(moves);
    }

    fn choose(&mut self, opponent: Opponent) {
        let moves = self.game_moves().len();
        let only_computer_moved = self.versus && self.opponent.side == Colour::White && moves == 1;
        if self.counts && only_computer_moved && opponent.side == Colour::Black {
            *self = Self::new(self.id, opponent);
        }
        self.counts &= moves < 2;
        self.analysing &= self.versus || !opponent.computer;
        (self.opponent, self.versus) = (opponent, opponent.computer);
    }
}

impl Model for Table {
    type Action = Action;

    fn apply(&mut self, action: Action) {
        self.last = Happening::Nothing;
        match action {
            Action::Play(_) if self.computer_to_move() => self.last = Happening::OutOfTurn,
            Action::Play(square) => self.play(square),
            Action::Reply(position, square) => {
                if self.computer_to_move() && *self.line().state() == position {
                    self.play(square);
                }
            }
            Action::Undo => {
                if let Some(target) = self.undo_target() {
                    self.line_mut().seek(target);
                }
            }
            Action::Redo => self.redo(),
            Action::Reset { id } => *self = Self::new(id, self.opponent),
            Action::Seek(moves) => {
                self.browsing = true;
                self.line_mut().seek(moves);
            }
            Action::SeekInGame(moves) => self.seek_in_game(moves),
            Action::Choose(opponent) => self.choose(opponent),
            Action::Hint => self.last = Happening::HintAsked,
            Action::ToggleAnalysis => self.analysing ^= true,
            // A review wants both cores, and scores on the board would give away its second tries.
            Action::ToggleReview => {
                self.reviewing = !self.reviewing && !self.game_moves().is_empty();
                self.analysing &= !self.reviewing;
            }
            Action::Open(table) => *self = *table,
        }
        self.browsing &= self.line().can_redo();
        self.reviewing &= !self.game_moves().is_empty();
    }
}
