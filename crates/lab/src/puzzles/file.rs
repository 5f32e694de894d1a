//! A file of puzzles, which is only ever added to.

use std::collections::HashSet;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use asobiba_rules::othello::Position;

use super::grade::Puzzle;
use crate::destination::Destination;
use crate::input;

pub struct PuzzleFile {
    destination: Destination,
    text: String,
    count: usize,
}

impl PuzzleFile {
    /// Also gives the positions that it holds. A file that isn't there yet has none.
    pub fn open(path: &Path) -> Result<(Self, HashSet<Position>)> {
        let destination = Destination::check(path).context("--out")?;
        let text = match path.exists() {
            true => fs::read_to_string(path).with_context(|| path.display().to_string())?,
            false => String::new(),
        };
        let position = |line: &str| input::position(input::before_notes(line));
        let positions = input::items_in(&text, path, position)?;
        let file = Self {
            destination,
            text,
            count: positions.len(),
        };
        Ok((file, HashSet::from_iter(positions)))
    }

    pub fn count(&self) -> usize {
        self.count
    }

    pub fn add(&mut self, puzzle: &Puzzle) {
        if !self.text.is_empty() && !self.text.ends_with(['\n', '\r']) {
            self.text.push('\n');
        }
        self.text += &format!("{puzzle}\n");
        self.count += 1;
    }

    pub fn write(&self) -> Result<()> {
        self.destination.replace(self.text.as_bytes())
    }
}
