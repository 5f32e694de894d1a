mod support;

use std::fs;

use asobiba_rules::othello::shape::Theme;
use support::lab;
use tempfile::TempDir;

fn make(folder: &TempDir, count: &str, seed: &str) -> String {
    lab(folder, &["puzzles", "--count", count, "--seed", seed], "").unwrap();
    fs::read_to_string(folder.path().join("puzzles.txt")).unwrap()
}

#[test]
fn a_seed_makes_the_same_sound_puzzles_and_a_file_is_only_added_to() {
    let folder = TempDir::new().unwrap();
    let first = make(&folder, "3", "1");
    assert_eq!(make(&TempDir::new().unwrap(), "3", "1"), first);
    let solved = lab(&folder, &["solve", "puzzles.txt"], "").unwrap();
    assert_eq!((first.lines().count(), solved.lines().count()), (3, 3));
    for (puzzle, solution) in first.lines().zip(solved.lines()) {
        let fields = Vec::from_iter(solution.split(' '));
        let lead: i8 = fields[2].parse().unwrap();
        let answer = format!("; {}:{lead:+};", fields[1]);
        assert!(lead > 0 && puzzle.contains(&answer), "{puzzle}: {solution}");
    }
    assert_eq!(make(&folder, "2", "2"), first);

    lab(
        &folder,
        &["puzzles", "--count", "4", "--theme", "parity"],
        "",
    )
    .unwrap();
    let file = fs::read_to_string(folder.path().join("puzzles.txt")).unwrap();
    let added = Vec::from_iter(file.strip_prefix(&first).unwrap().split("; "));
    assert!(
        Theme::of(&added[0].parse().unwrap(), added[1][..2].parse().unwrap())
            .contains(&Theme::Parity)
    );
    assert!(
        lab(&folder, &["puzzles", "--theme", "walls"], "")
            .unwrap_err()
            .contains("passing, corners")
    );

    fs::write(folder.path().join("puzzles.txt"), "notes\n").unwrap();
    assert!(
        lab(&folder, &["puzzles"], "")
            .unwrap_err()
            .contains("line 1")
    );
}

#[test]
fn notes_and_blank_lines_are_kept_but_not_counted() {
    let folder = TempDir::new().unwrap();
    let first = make(&folder, "1", "1");
    let added = make(&folder, "2", "1").split_off(first.len());
    let untidy = format!("\u{feff}# Ｍｉｎｅ\r\n\r\n{}", first.trim_end());
    fs::write(folder.path().join("puzzles.txt"), &untidy).unwrap();
    let report = lab(&folder, &["puzzles", "--count", "1"], "").unwrap();
    assert!(report.contains("give a larger --count"), "{report}");
    assert_eq!(make(&folder, "2", "1"), format!("{untidy}\n{added}"));
}
