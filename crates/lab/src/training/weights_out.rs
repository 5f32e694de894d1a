//! Where `train` and `learn` write their weights.

use std::path::Path;

use anyhow::{Context, Result, ensure};

use super::folder;
use crate::destination::Destination;

/// Games take hours to make, so a slip of `--out` must not replace any.
pub fn check(path: &Path) -> Result<Destination> {
    let out = Destination::check(path).context("--out")?;
    ensure!(
        folder::read(path).is_err(),
        "--out: {} holds games, so it is left as it is",
        path.display()
    );
    Ok(out)
}
