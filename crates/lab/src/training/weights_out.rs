//! Where `train` and `learn` write their weights.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use asobiba_engine::othello::{BadWeights, Weights};

use crate::destination::Destination;
use crate::input;

/// Only weights are replaced, so that a slip of `--out` can't destroy games, a checkpoint or any other work.
pub fn check(path: &Path) -> Result<Destination> {
    let out = Destination::check(path).context("--out")?;
    let holds_other_work = |file: &[u8]| {
        anyhow::Ok(!file.is_empty() && matches!(Weights::read(file), Err(BadWeights::NotWeights)))
    };
    ensure!(
        !path.exists() || !input::read_bytes(path, holds_other_work).context("--out")?,
        "--out: {} is not a weights file, so it is left as it is",
        path.display()
    );
    Ok(out)
}
