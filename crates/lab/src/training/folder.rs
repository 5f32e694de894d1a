//! The folder that games are kept in, a file for each batch.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use asobiba_engine::othello::training::{Games, Sample};
use asobiba_rules::{Dice, SeededDice};

use crate::destination::Destination;
use crate::input;

const EXTENSION: &str = "games";

pub fn file(folder: &Path, seed: u32, batch: u32) -> PathBuf {
    folder.join(format!("{seed}-{batch:04}.{EXTENSION}"))
}

/// Makes the folder if it isn't there.
pub fn destination(folder: &Path, seed: u32, batch: u32) -> Result<Destination> {
    fs::create_dir_all(folder).with_context(|| format!("can't make {}", folder.display()))?;
    Destination::check(&file(folder, seed, batch))
}

/// The files that are named, and those in the folders that are, each folder's by name.
pub fn files(paths: &[PathBuf]) -> Result<Vec<PathBuf>> {
    let mut all = Vec::new();
    for path in paths {
        if path.is_file() {
            all.push(path.clone());
            continue;
        }
        let entries = fs::read_dir(path).with_context(|| path.display().to_string())?;
        let mut files = Vec::from_iter(entries.flatten().map(|entry| entry.path()));
        files.retain(|file| file.extension().is_some_and(|it| it == EXTENSION));
        ensure!(!files.is_empty(), "{} holds no games", path.display());
        files.sort();
        all.extend(files);
    }
    Ok(all)
}

pub fn read(path: &Path) -> Result<Games> {
    input::read_bytes(path, Games::read)
}

/// Shuffled.
pub fn samples(files: &[PathBuf], dice: &mut SeededDice) -> Result<Vec<Sample>> {
    let mut samples = Vec::new();
    for file in files {
        read(file)?.add_samples(&mut samples, dice);
    }
    dice.shuffle(&mut samples);
    Ok(samples)
}
