use std::path::Path;
use std::sync::LazyLock;
use std::time::Instant;

use anyhow::{Context, Result};
use asobiba_engine::othello::{Engine, Weights};

/// Built in, so that the installed program works from any folder.
const WEIGHTS: &[u8] = include_bytes!("../../engine/weights/othello.weights");
const TABLE_MEGABYTES: usize = 96;

pub fn start(weights_file: Option<&Path>) -> Result<Engine> {
    let weights = match weights_file {
        Some(path) => {
            Weights::read(&std::fs::read(path).with_context(|| path.display().to_string())?)
        }
        None => Weights::read(WEIGHTS),
    };
    Ok(Engine::new(weights?, TABLE_MEGABYTES))
}

pub fn clock() -> f64 {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed().as_secs_f64() * 1000.0
}
