//! Checks written moves by playing them.

use super::words::Word;
use super::{Fault, Record, Tags};
use crate::othello::{Colour, Position};
use crate::{Game, Session};

/// A game being read. After its first fault it ignores the rest.
pub struct Replay {
    game: Result<Session<Position>, Fault>,
    /// A written pass that wasn't forced. It is only a fault if a move follows: sheets pad with `--`.
    needless_pass: bool,
    pub tags: Tags,
}

impl Replay {
    pub fn new(start: Result<Position, Fault>) -> Self {
        Self {
            game: start.map(Session::new),
            needless_pass: false,
            tags: Tags::default(),
        }
    }

    /// Keeps the tags, and any fault.
    pub fn set_start(&mut self, start: Result<Position, Fault>) {
        if self.game.is_ok() {
            self.game = start.map(Session::new);
        }
    }

    /// `None` after a fault.
    pub fn position(&self) -> Option<&Position> {
        self.game.as_ref().ok().map(Session::state)
    }

    /// `mover` is the colour that the record gives the move to, if it says.
    pub fn take(&mut self, word: &Word, mover: Option<Colour>) {
        let Ok(game) = &mut self.game else { return };
        let number = game.moves().len() + 1;
        let written = match word {
            Word::Pass => {
                self.needless_pass |= !follows_pass(game) && game.state().outcome().is_none();
                return;
            }
            _ if self.needless_pass => "pass".into(),
            Word::Square(square) => {
                let in_turn = mover.is_none_or(|mover| mover == game.state().turn());
                if in_turn && game.play(*square).is_ok() {
                    return;
                }
                square.to_string()
            }
            Word::Garbled(text) => text.chars().take(8).collect(),
        };
        self.game = Err(Fault::Move(number, written));
    }

    pub fn take_all(&mut self, words: &[Word]) {
        words.iter().for_each(|word| self.take(word, None));
    }

    pub fn finish(self) -> Result<Record, Fault> {
        let tags = self.tags;
        self.game.map(|game| Record { game, tags })
    }
}

fn follows_pass(game: &Session<Position>) -> bool {
    let turn_without_pass = match game.states() {
        [.., before, _] => before.turn().other(),
        _ => game.setup().turn(),
    };
    game.state().turn() != turn_without_pass
}
