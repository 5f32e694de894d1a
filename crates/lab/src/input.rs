//! Reading files, most of which have one item a line.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use asobiba_rules::othello::Position;
use unicode_normalization::UnicodeNormalization;

/// A fault names the file.
pub fn read_bytes<T, E: Into<anyhow::Error>>(
    path: &Path,
    read: impl Fn(&[u8]) -> Result<T, E>,
) -> Result<T> {
    let read = || read(&std::fs::read(path)?).map_err(E::into);
    read().with_context(|| path.display().to_string())
}

/// Whatever follows a `;` is skipped.
pub fn read_lines<T>(path: &Path, read: impl Fn(&str) -> Result<T>) -> Result<Vec<T>> {
    read_whole_lines(path, |line| read(before_notes(line)))
}

pub fn before_notes(line: &str) -> &str {
    line.split(';').next().unwrap_or_default().trim()
}

pub fn read_whole_lines<T>(path: &Path, read: impl Fn(&str) -> Result<T>) -> Result<Vec<T>> {
    let name = path.display();
    let text = std::fs::read_to_string(path).with_context(|| name.to_string())?;
    let items = items_in(&text, path, read)?;
    ensure!(!items.is_empty(), "{name} has nothing in it");
    Ok(items)
}

/// Reads every line before any is used, so that a bad one is reported at once, by its number.
/// Blank lines and those that start with `#`, `%` or `;` are skipped.
pub fn items_in<T>(text: &str, path: &Path, read: impl Fn(&str) -> Result<T>) -> Result<Vec<T>> {
    let name = path.display();
    let text: String = text.replace("\r\n", "\n").nfkc().collect();
    (1..)
        .zip(text.trim_start_matches('\u{feff}').split(['\n', '\r']))
        .map(|(number, line)| (number, line.trim()))
        .filter(|(_, line)| !line.is_empty() && !line.starts_with(['#', '%', ';']))
        .map(|(number, line)| read(line).with_context(|| format!("{name}, line {number}")))
        .collect()
}

pub fn position(text: &str) -> Result<Position> {
    let position = text.trim().parse().ok();
    position.context("expected 64 cells of X, O or -, then X or O for the side to move")
}
