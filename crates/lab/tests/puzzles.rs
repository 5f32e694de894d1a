mod support;

use std::fs;

use asobiba_rules::othello::shape::Theme;
use support::lab;
use tempfile::TempDir;

#[test]
fn the_default_seed_and_the_weights_of_version_3_make_the_shipped_puzzles_and_a_file_is_only_added_to()
 {
    let folder = TempDir::new().unwrap();
    let make = |count, seed| {
        let weights = concat!(
            env!("CARGO_MANIFEST_DIR"),
            "/../engine/tests/othello/version-3.weights"
        );
        lab(
            &folder,
            &[
                "puzzles",
                "--count",
                count,
                "--seed",
                seed,
                "--weights",
                weights,
            ],
            "",
        )
        .unwrap();
        fs::read_to_string(folder.path().join("puzzles.txt")).unwrap()
    };
    let first = make("3", "1");
    assert_eq!(first.lines().count(), 3);
    assert!(include_str!("../../../content/puzzles.txt").starts_with(&first));
    assert_eq!(make("2", "2"), first);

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
