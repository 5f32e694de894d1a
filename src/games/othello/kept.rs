//! What outlasts a game: its place in My games, and its result against the computer.

use asobiba_rules::othello::Colour;
use asobiba_rules::{Dice, Game};
use serde::{Deserialize, Serialize};

use super::model::Action;
use super::modes::ANALYSE;
use super::table::{Table, line_of};
use crate::browser::clock;
use crate::browser::entropy::Entropy;
use crate::saves::{Handle, Stored, add_record};

#[derive(Serialize, Deserialize)]
pub struct KeptGame {
    pub at: u64,
    pub table: Table,
}

impl Stored for KeptGame {
    const KIND: &'static str = "othello-game";
}

/// Apart from its game, which may be deleted.
#[derive(Serialize, Deserialize)]
pub struct LevelResult {
    pub level: u8,
    /// The visitor's discs in the official score.
    pub discs: u32,
}

impl Stored for LevelResult {
    const KIND: &'static str = "othello-result";
}

/// Small enough for JSON to hold exactly.
pub fn fresh_id() -> u64 {
    u64::from(Entropy.roll()) << 16 ^ u64::from(Entropy.roll())
}

pub fn keep(table: &Table) {
    let id = table.id.to_string();
    let session = line_of(*table.session.setup(), table.game_moves());
    if let Some(score) = session
        .state()
        .outcome()
        .filter(|_| table.versus && table.counts)
    {
        let discs = if table.opponent.side == Colour::Black {
            score.black
        } else {
            score.white
        };
        add_record(
            &id,
            &LevelResult {
                level: table.opponent.level(),
                discs,
            },
        );
    }
    let table = Table {
        session,
        side_line: None,
        browsing: false,
        analysing: false,
        reviewing: false,
        ..table.clone()
    };
    add_record(
        &id,
        &KeptGame {
            at: clock::now(),
            table,
        },
    );
}

/// Puts another game on the table. One in progress goes to My games, unless the other carries it on
/// or it was only brought to the second board to be looked at.
pub fn replace(table: &Handle<Table>, mode: &str, other: Table) {
    let moves = table.game_moves();
    let carried_on =
        table.session.setup() == other.session.setup() && other.game_moves().starts_with(moves);
    let kept_elsewhere = if mode == ANALYSE { table.settled } else { 0 };
    if table.in_progress() && moves.len() > kept_elsewhere && !carried_on {
        keep(table);
    }
    table.send(Action::Open(Box::new(other)));
}
