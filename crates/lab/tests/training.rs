mod support;

use std::fs;

use support::lab;
use tempfile::{TempDir, tempdir};

fn train(folder: &TempDir, options: &[&str]) -> Result<String, String> {
    lab(
        folder,
        &[&["train", "--games", "8", "--shape", "small"], options].concat(),
        "",
    )
}

fn names(folder: &TempDir) -> Vec<String> {
    let name = |entry: fs::DirEntry| entry.file_name().into_string().unwrap();
    let mut names = Vec::from_iter(fs::read_dir(folder).unwrap().flatten().map(name));
    names.sort();
    names
}

#[test]
fn training_is_seeded_and_resumes_to_the_same_weights() {
    let train = |runs: &[(&str, &str)]| {
        let folder = tempdir().unwrap();
        for (seed, rounds) in runs {
            lab(
                &folder,
                &[
                    "train", "--games", "150", "--seed", seed, "--rounds", rounds,
                ],
                "",
            )?;
        }
        lab(&folder, &["gtp", "--weights", "othello.weights"], "")?;
        Ok::<_, String>(fs::read(folder.path().join("othello.weights")).unwrap())
    };
    let straight = train(&[("1", "2")]).unwrap();
    assert!(train(&[("1", "1"), ("1", "2")]).unwrap() == straight);
    assert!(train(&[("2", "2")]).unwrap() != straight);
    assert!(
        train(&[("1", "1"), ("2", "2")])
            .unwrap_err()
            .contains("--seed 1")
    );
}

#[test]
fn no_rounds_never_replace_a_file() {
    let folder = tempdir().unwrap();
    let read = |name| fs::read(folder.path().join(name)).unwrap();
    let trained = include_bytes!("../../engine/weights/othello.weights");
    let assert_kept = || {
        let complaint = train(&folder, &["--rounds", "0", "--out", "mine"]).unwrap_err();
        assert!(complaint.contains("mine is left as it is"), "{complaint}");
        assert!(read("mine") == trained);
    };
    fs::write(folder.path().join("mine"), trained).unwrap();
    assert_kept();
    train(&folder, &["--rounds", "1"]).unwrap();
    assert_kept();

    let report = train(&folder, &["--rounds", "0", "--out", "new"]).unwrap();
    assert!(report.contains("already at round 1"), "{report}");
    assert!(read("new") == read("othello.weights"));
}

#[test]
fn weights_replace_only_weights_or_an_empty_file() {
    let folder = tempdir().unwrap();
    let read = |name| fs::read(folder.path().join(name)).unwrap();
    let write = |name, bytes: &[u8]| fs::write(folder.path().join(name), bytes).unwrap();
    train(&folder, &["--rounds", "1"]).unwrap();
    let weights = read("othello.weights");
    write("notes", b"an hour's work");
    for command in [
        "train --games 8 --shape small --rounds 1",
        "learn othello.games --shape small",
    ] {
        let run = |out| {
            let arguments = Vec::from_iter(command.split(' ').chain(["--out", out]));
            lab(&folder, &arguments, "")
        };
        for other in ["notes", "othello.checkpoint", "othello.games/1-0001.games"] {
            let (before, complaint) = (read(other), run(other).unwrap_err());
            assert!(complaint.contains("not a weights file"), "{complaint}");
            assert!(read(other) == before);
        }
        run("new").unwrap();
        for old in [&weights[..], &weights[..100], &[]] {
            write("old", old);
            run("old").unwrap();
            assert!(read("old") == read("new"));
        }
    }
}

#[test]
fn a_file_that_cannot_be_written_is_reported_before_any_work() {
    let folder = tempdir().unwrap();
    fs::create_dir(folder.path().join("folder")).unwrap();
    fs::write(folder.path().join("file"), "").unwrap();
    let too_long = "x".repeat(300);
    for (flag, path, cause) in [
        ("--out", "missing/out", "--out: can't write missing/out"),
        ("--out", "file/out", "--out: can't write file/out"),
        ("--out", &too_long, "--out: can't write xxx"),
        ("--out", "folder", "names a folder"),
        ("--out", "new/", "names a folder"),
        ("--out", "..", "names a folder"),
        ("--out", "folder/../othello.checkpoint", "the same file"),
        ("--keep", "file/games", "--keep: can't make file/games"),
        (
            "--checkpoint",
            "missing/a",
            "--checkpoint: can't write missing/a",
        ),
    ] {
        let complaint = train(&folder, &["--rounds", "1", flag, path]).unwrap_err();
        assert!(complaint.contains(cause), "{complaint}");
        assert_eq!(names(&folder), ["file", "folder"], "a round was played");
    }
}

#[cfg(unix)]
#[test]
fn a_write_that_is_cut_short_leaves_the_old_file_and_nothing_else() {
    let folder = tempdir().unwrap();
    train(&folder, &["--rounds", "1"]).unwrap();
    let files = ["othello.checkpoint", "othello.weights"];
    let read = || files.map(|name| fs::read(folder.path().join(name)).unwrap());
    let before = read();
    for (blocks, rounds, file) in [
        ("1", "1", "othello.weights"),
        ("1", "2", "1-0002.games"),
        ("20", "2", "othello.checkpoint"),
    ] {
        // A limit on the size of files stands in for a full disk.
        let script =
            r#"trap '' XFSZ; ulimit -f $2; exec "$0" train --games 8 --shape small --rounds $1"#;
        let output = std::process::Command::new("sh")
            .args(["-c", script, support::LAB, rounds, blocks])
            .current_dir(&folder)
            .output()
            .unwrap();
        let complaint = String::from_utf8(output.stderr).unwrap();
        assert_eq!(output.status.code(), Some(1), "{complaint}");
        assert!(complaint.contains(file), "{complaint}");
        assert!(read() == before);
        assert_eq!(names(&folder), [files[0], "othello.games", files[1]]);
        let games = fs::read_dir(folder.path().join("othello.games")).unwrap();
        assert!(
            games
                .flatten()
                .all(|it| it.path().extension().unwrap() == "games")
        );
    }
}

#[test]
fn a_book_resumes_to_the_same_file_and_never_replaces_another_file() {
    let folder = tempdir().unwrap();
    let grow = |out, positions| {
        lab(
            &folder,
            &[
                "book",
                "--depth",
                "2",
                "--out",
                out,
                "--positions",
                positions,
            ],
            "",
        )
    };
    let read = |name| fs::read(folder.path().join(name)).unwrap();
    assert!(grow("straight", "400").unwrap().contains("400 positions"));
    grow("resumed", "200").unwrap();
    grow("resumed", "400").unwrap();
    assert!(read("straight") == read("resumed"));

    let complaint = lab(&folder, &["book", "--out", "resumed", "--depth", "3"], "").unwrap_err();
    assert!(complaint.contains("go on with --depth 2"), "{complaint}");
    assert!(read("straight") == read("resumed"));

    fs::write(folder.path().join("notes"), "mine").unwrap();
    assert!(
        grow("notes", "100")
            .unwrap_err()
            .contains("not an opening book")
    );
    assert_eq!(read("notes"), b"mine");
}

#[test]
fn calibrated_weights_still_play() {
    let folder = tempdir().unwrap();
    train(&folder, &["--rounds", "1"]).unwrap();
    let read = || fs::read(folder.path().join("othello.weights")).unwrap();
    let trained = read();
    lab(
        &folder,
        &["calibrate", "othello.weights", "--games", "1"],
        "",
    )
    .unwrap();
    assert!(read() != trained);
    let answer = lab(
        &folder,
        &["gtp", "--depth", "9", "--weights", "othello.weights"],
        "genmove b",
    )
    .unwrap();
    assert!(
        ["= d3", "= c4", "= f5", "= e6"].contains(&answer.trim()),
        "{answer}"
    );
}

#[test]
fn any_shape_learns_from_games_that_were_kept() {
    let folder = tempdir().unwrap();
    let run = |line: &str| lab(&folder, &Vec::from_iter(line.split(' ')), "genmove b");
    let read = |name| fs::read(folder.path().join(name)).unwrap();
    let write = |name, text| fs::write(folder.path().join(name), text).unwrap();
    assert!(
        run("games kept --games 60 --depth 1")
            .unwrap()
            .contains("added 60 games")
    );
    let again = |line| run(line).unwrap();
    assert!(again("games kept --games 40").contains("--seed 2 already"));
    assert!(again("games grown --games 25 --depth 1").contains("added 25 games"));
    assert!(again("games grown --games 60 --depth 1").contains("added 35 games"));
    assert!(read("grown/2-0001.games") == read("kept/2-0001.games"));

    write("tidy", "a1 b1 a2\nc1 d1\n");
    write("untidy", "# Mine\r\n\r\nＡ１, B1,a2\r\nc1\td1");
    for shape in ["tidy", "untidy", "small"] {
        run(&format!("learn kept --shape {shape} --out {shape}.weights")).unwrap();
        let answer = run(&format!("gtp --depth 3 --weights {shape}.weights")).unwrap();
        assert!(["= d3", "= c4", "= f5", "= e6"].contains(&answer.trim()));
    }
    assert!(read("tidy.weights") == read("untidy.weights"));

    write("twice", "a1 b1\nc1 c1");
    write("wrong", "a1 i9");
    write("kept/notes.games", "mine");
    for (line, cause) in [
        (
            "learn kept --shape twice",
            "line 2: a shape has 1 to 24 patterns",
        ),
        ("learn kept --shape wrong", "i9 is not a square"),
        ("learn kept --shape smal", "large, small or a file"),
        ("calibrate wrong", "wrong: "),
        ("learn kept", "notes.games: not a file of games"),
        ("learn .", "holds no games"),
    ] {
        let complaint = run(line).unwrap_err();
        assert!(complaint.contains(cause), "{complaint}");
    }
}

#[test]
fn a_run_goes_on_only_with_its_own_shape_and_games() {
    let folder = tempdir().unwrap();
    train(&folder, &["--rounds", "1"]).unwrap();
    let complaint = lab(&folder, &["train", "--games", "8"], "").unwrap_err();
    assert!(complaint.contains("another --shape"), "{complaint}");
    let complaint = train(&folder, &["--rounds", "2", "--keep", "elsewhere"]).unwrap_err();
    assert!(complaint.contains("1-0001.games"), "{complaint}");
}
