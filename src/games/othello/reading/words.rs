use asobiba_play::othello::reading::{Command, Reading};
use asobiba_play::text::joined;
use asobiba_rules::othello::{Colour, Played, Position, Square};

use super::text::Text;
use crate::games::othello::text::Text as GameText;
use crate::i18n::fill;

pub struct Reader<'a> {
    pub position: Position,
    pub offered: &'a [Square],
    pub last_move: Option<Played>,
    pub cursor: Square,
    pub text: &'a Text,
    pub game_text: &'a GameText,
}

impl Reader<'_> {
    /// For a command that leaves the cursor where it is.
    pub fn answer(&self, command: Command) -> String {
        let Self {
            position,
            cursor,
            text,
            game_text,
            ..
        } = *self;
        match command {
            Command::GoTo(_) => self.line(|square| square == cursor),
            Command::Step { .. } | Command::Read(Reading::LegalMoves) => match self.offered {
                [] if position.legal_moves().next().is_none() => game_text.no_moves.into(),
                [] => text.not_asked.into(),
                moves => fill(
                    text.moves_are,
                    &[
                        &game_text.side(position.turn()),
                        &moves.len(),
                        &joined(moves, ", "),
                    ],
                ),
            },
            Command::Read(Reading::Row) => self.line(|square| square.row() == cursor.row()),
            Command::Read(Reading::Column) => {
                self.line(|square| square.column() == cursor.column())
            }
            Command::Read(Reading::Score) => {
                let [black, white] =
                    [Colour::Black, Colour::White].map(|side| position.count(side));
                fill(text.score_is, &[&black, &white, &position.empties()])
            }
            Command::Read(Reading::LastMove) => self
                .last_move
                .map_or(text.no_move_yet.into(), |played| game_text.played(played)),
            Command::Read(Reading::Keys) => game_text.rule_of_keys.into(),
        }
    }

    /// Neighbours that are alike are read together, as in "a4 to c4 empty".
    fn line(&self, is_on_it: impl Fn(Square) -> bool) -> String {
        let squares = Square::all().filter(|&square| is_on_it(square));
        let read = Vec::from_iter(squares.map(|square| {
            (
                square,
                self.game_text
                    .content(self.position.at(square), self.offered.contains(&square)),
            )
        }));
        let runs = read
            .chunk_by(|one, other| one.1 == other.1)
            .map(|run| match run {
                [(first, content), .., (last, _)] => fill(self.text.run, &[first, last, content]),
                _ => fill(self.text.square, &[&run[0].0, &run[0].1]),
            });
        joined(runs, " ")
    }
}
