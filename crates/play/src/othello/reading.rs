//! The keys of an Othello board, for a player who doesn't see it. The letters a to h name columns, so the rest keep clear of them.

use asobiba_rules::othello::Square;

/// What can be read out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reading {
    LegalMoves,
    Row,
    Column,
    Score,
    LastMove,
    Keys,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    GoTo(Square),
    /// To the next legal move, or the one before.
    Step {
        forwards: bool,
    },
    Read(Reading),
}

/// Remembers a column's letter until its row's number is typed.
#[derive(Default)]
pub struct BoardKeys {
    column: Option<usize>,
}

impl BoardKeys {
    /// Whether the board has a use for that key.
    pub fn takes(key: char) -> bool {
        "abcdefgh12345678npmrvsl?".contains(key.to_ascii_lowercase())
    }

    /// A number alone keeps to the cursor's column.
    pub fn press(&mut self, key: char, cursor: Square) -> Option<Command> {
        let column = self.column.take().unwrap_or(cursor.column().into());
        Some(match key.to_ascii_lowercase() {
            letter @ 'a'..='h' => {
                self.column = Some(letter as usize - 'a' as usize);
                return None;
            }
            number @ '1'..='8' => Command::GoTo(Square::from_index(
                8 * (number as usize - '1' as usize) + column,
            )?),
            'n' => Command::Step { forwards: true },
            'p' => Command::Step { forwards: false },
            'm' => Command::Read(Reading::LegalMoves),
            'r' => Command::Read(Reading::Row),
            'v' => Command::Read(Reading::Column),
            's' => Command::Read(Reading::Score),
            'l' => Command::Read(Reading::LastMove),
            '?' => Command::Read(Reading::Keys),
            _ => return None,
        })
    }
}

/// In the order of reading, and round the end of the board.
pub fn next_legal_move(moves: &[Square], cursor: Square, forwards: bool) -> Option<Square> {
    moves.iter().copied().min_by_key(|square| {
        let (from, to) = if forwards {
            (cursor, *square)
        } else {
            (*square, cursor)
        };
        (63 + to.index() - from.index()) % 64
    })
}
