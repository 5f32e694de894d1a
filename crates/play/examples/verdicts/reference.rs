//! What a move really loses, as near as deep searches can tell.

use std::collections::HashMap;
use std::error::Error;
use std::fs::{self, File};
use std::io::Write;

use asobiba_engine::othello::Engine;
use asobiba_protocol::othello_study::{Probe, Reach, Scope, Score};
use asobiba_rules::othello::{Position, Square};

/// A sifted loss from here up to [`PLAIN`] could go either way, and so gets the deep search.
const DOUBTFUL: u8 = 3;
pub const PLAIN: u8 = 9;

/// For sifting every move, and for those in doubt.
fn depths(position: &Position) -> (u8, u8) {
    match position.empties() {
        ..=28 => (18, 22),
        29..=32 => (16, 20),
        33..=38 => (14, 20),
        _ => (12, 18),
    }
}

pub struct Reference {
    engine: Engine,
    /// By the probe's JSON.
    known: HashMap<String, Score>,
    checkpoint: File,
}

impl Reference {
    pub fn open(path: &str, engine: Engine) -> Result<Self, Box<dyn Error>> {
        let checkpoint = File::options().create(true).append(true).open(path)?;
        let mut known = HashMap::new();
        for line in fs::read_to_string(path)?.lines() {
            let (probe, score): (Probe, Score) = serde_json::from_str(line)?;
            known.insert(serde_json::to_string(&probe)?, score);
        }
        Ok(Self {
            engine,
            known,
            checkpoint,
        })
    }

    /// `rival` is the move that a review prefers, if it blames this one.
    pub fn loss(
        &mut self,
        position: Position,
        played: Square,
        rival: Option<Square>,
    ) -> Result<u8, Box<dyn Error>> {
        let (sifting, deep) = depths(&position);
        let best = self.search(position, Scope::Best(1), sifting)?;
        let mut worth = |square, depth| {
            let score = self.search(position, Scope::Only(square), depth);
            score.map(|score| score.discs)
        };
        let shortfall = |best: i8, own: i8| best.max(own).abs_diff(own);
        let sifted = match best.square == played {
            true => 0,
            false => shortfall(best.discs, worth(played, sifting)?),
        };
        if sifted >= PLAIN || (sifted < DOUBTFUL && rival.is_none()) {
            return Ok(sifted);
        }
        let mut loss = 0;
        for other in rival.into_iter().chain([best.square]) {
            loss = loss.max(shortfall(worth(other, deep)?, worth(played, deep)?));
        }
        Ok(loss)
    }

    fn search(
        &mut self,
        position: Position,
        scope: Scope,
        depth: u8,
    ) -> Result<Score, Box<dyn Error>> {
        let probe = Probe {
            position,
            scope,
            reach: Reach::Search(depth),
        };
        let key = serde_json::to_string(&probe)?;
        if let Some(&score) = self.known.get(&key) {
            return Ok(score);
        }
        let survey = self.engine.probe(probe, &|| false, &|_| {});
        let score = *survey.moves.first().ok_or("a position has no move")?;
        let line = serde_json::to_string(&(probe, score))? + "\n";
        self.checkpoint.write_all(line.as_bytes())?;
        self.known.insert(key, score);
        Ok(score)
    }
}
