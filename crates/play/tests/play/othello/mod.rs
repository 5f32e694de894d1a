mod analysis;
mod coach;
mod drill;
mod endings;
mod engine;
mod explorer;
mod games;
mod handicap;
mod import;
mod links;
mod moods;
mod my_games;
pub mod puzzle_file;
mod random_play;
mod reading;
mod reasons;
mod records;
mod review;
mod school;
mod scoresheet;
mod screens;
mod studies;
mod terms;
mod verdicts;
mod version_1;

use asobiba_play::othello::{Opponent, session_of};
use asobiba_protocol::othello_records::Entry;
use asobiba_rules::othello::record::{self, Record, Tags};
use asobiba_rules::othello::{Colour, Position, Square};

pub use screens::{Analyse, Page, Reviewing};

pub const WIPE_OUT: &str = "d3c3b3d2e1d6d7e3f4";

pub fn squares(moves: &str) -> Vec<Square> {
    (0..moves.len())
        .step_by(2)
        .map(|at| moves[at..at + 2].parse().unwrap())
        .collect()
}

pub fn computer(level: u8, side: Colour) -> Opponent {
    Opponent {
        computer: true,
        level,
        side,
        handicap: 0,
    }
}

pub fn entry(start: Position, moves: &[Square], black: &str) -> Entry {
    Entry {
        session: session_of(start, moves).to_string(),
        tags: Tags {
            black: black.into(),
            ..Tags::default()
        },
        notes: Default::default(),
        summary: String::new(),
    }
}

/// The games of a text, as a worker reads them.
pub fn entries(text: &str) -> Vec<Entry> {
    let mut entries = Vec::new();
    record::read_with_notes(text, |read| {
        let (Record { game, tags }, notes) = read.expect(text);
        entries.push(Entry {
            session: game.to_string(),
            tags,
            notes,
            summary: String::new(),
        });
    });
    entries
}
