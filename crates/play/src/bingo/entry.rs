//! When two entries of a word list are the same.

use super::typed::Normalise;

/// The browser's normal forms, whose tables this crate lacks.
#[derive(Clone, Copy)]
pub struct Unicode {
    pub nfc: Normalise,
    pub nfkc: Normalise,
}

impl Unicode {
    /// Equal for the same text in another width, such as `ＣＯ` and `CO`, but not for `2²` and `22`.
    pub(super) fn fold_width(self, entry: &str) -> String {
        let is_width_form = |c: &char| matches!(c, '\u{3000}' | '\u{ff00}'..='\u{ffef}');
        let characters: Vec<char> = entry.chars().collect();
        let runs = characters.chunk_by(|left, right| is_width_form(left) == is_width_form(right));
        let fold = |run: &[char]| {
            let text = String::from_iter(run);
            if run.iter().all(is_width_form) {
                (self.nfkc)(&text)
            } else {
                text
            }
        };
        (self.nfc)(&runs.map(fold).collect::<String>())
    }

    pub(super) fn fold_width_and_case(self, entry: &str) -> String {
        self.fold_width(entry).to_lowercase()
    }

    /// How version 1 of the host's form found repeats. Printed cards depend on it, so it may never change.
    pub(super) fn fold_as_version_1(self, entry: &str) -> String {
        let plain = (self.nfkc)(entry);
        if plain.chars().count() == 1 {
            plain
        } else {
            plain.to_lowercase()
        }
    }
}
