//! The games of past days, and turning from one day to another.

use asobiba_rules::hit_and_blow::Secrets;
use serde::{Deserialize, Serialize};

use crate::browser::clock;
use crate::games::hit_and_blow::model::{Action, Table};
use crate::saves::{Handle, Stored, add_record, add_unfinished_record};

/// A day's game, kept under its date once it is over or put aside.
#[derive(Serialize, Deserialize)]
#[serde(transparent)]
pub struct Day(pub Table);

impl Stored for Day {
    const KIND: &'static str = "hit-and-blow-day";
}

pub type Calendar = [(String, Day)];

pub fn puzzle(day: u16) -> Table {
    let mut table = Table::new(Secrets::daily(day));
    table.day = day;
    table
}

pub fn game_of(day: u16, calendar: &Calendar) -> Option<&Table> {
    let mut games = calendar.iter().map(|(_, Day(game))| game);
    games.find(|game| game.day == day)
}

/// A day's first result stands.
pub fn keep(game: &Table, calendar: &Calendar) {
    let touched = game.started_at.is_some() || game.hinted;
    if touched && !game_of(game.day, calendar).is_some_and(Table::is_over) {
        let add = if game.is_over() {
            add_record
        } else {
            add_unfinished_record
        };
        add(&clock::date_text(game.day), &Day(game.clone()));
    }
}

/// Puts the game in hand aside, and takes up that day's.
pub fn turn_to(day: u16, table: &Handle<Table>, calendar: &Calendar) {
    keep(table, calendar);
    let game = game_of(day, calendar).cloned();
    table.send(Action::Start(game.unwrap_or_else(|| puzzle(day))));
}
