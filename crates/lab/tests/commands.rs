use std::fs;
use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

use tempfile::{TempDir, tempdir};

const LAB: &str = env!("CARGO_BIN_EXE_asobiba-lab");

/// What the program printed, or its complaint. It runs in a folder that holds nothing of the project.
fn lab(folder: &TempDir, arguments: &[&str], input: &str) -> Result<String, String> {
    let mut command = Command::new(LAB);
    command.args(arguments).current_dir(folder);
    let mut process = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    process
        .stdin
        .take()
        .unwrap()
        .write_all(input.as_bytes())
        .unwrap();
    let output = process.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    if output.status.success() {
        Ok(text(output.stdout))
    } else {
        Err(text(output.stderr))
    }
}

fn with_file(content: &str, arguments: &[&str]) -> Result<String, String> {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("file"), content).unwrap();
    lab(&folder, arguments, "")
}

fn solve(content: &str) -> Result<Vec<String>, String> {
    let first_three = |line: &str| line.split(' ').take(3).collect::<Vec<_>>().join(" ");
    Ok(with_file(content, &["solve", "file"])?
        .lines()
        .map(first_three)
        .collect())
}

fn gtp(commands: &str) -> Vec<String> {
    let answers = lab(
        &tempdir().unwrap(),
        &["gtp", "--depth", "2"],
        &commands.replace(", ", "\n"),
    )
    .unwrap();
    answers
        .split_terminator("\n\n")
        .map(|answer| answer.trim().into())
        .collect()
}

#[test]
fn perft_prints_the_count_last() {
    assert!(
        lab(&tempdir().unwrap(), &["perft", "9"], "")
            .unwrap()
            .ends_with(" 3005288\n")
    );
}

#[test]
fn ffo_1_to_19_are_solved_exactly() {
    let Some(folder) = std::env::var_os("ASOBIBA_TEST_DATA") else {
        return writeln!(
            std::io::stderr(),
            "skipped: FFO #1-19 need ASOBIBA_TEST_DATA"
        )
        .unwrap();
    };
    let file = fs::read_to_string(Path::new(&folder).join("ffo/fforum-1-19.obf")).unwrap();
    let results = solve(&file).unwrap();
    assert_eq!(results.len(), 19);
    for (line, result) in file.to_lowercase().lines().zip(results) {
        let [_, square, score] = result.split(' ').collect::<Vec<_>>()[..] else {
            panic!("{result}")
        };
        assert!(
            line.split(';')
                .nth(1)
                .unwrap()
                .ends_with(&format!(":{score}")),
            "{result} for {line}"
        );
        assert!(
            line.contains(&format!("{square}:{score};")),
            "{result} for {line}"
        );
    }
}

#[test]
fn solve_takes_untidy_lines_passes_and_finished_games() {
    let board = format!("-OX{}", "X".repeat(61));
    let file = format!(
        "\u{feff}# title\r\n\r\n{board} X; a1:-64\r\n{}\tｏ\r\n{} O",
        board.to_lowercase(),
        "X-".repeat(32)
    );
    assert_eq!(
        solve(&file).unwrap(),
        ["1 a1 +64", "2 pass -64", "3 none -64"]
    );
}

#[test]
fn a_bad_line_is_named_by_its_number() {
    assert!(
        solve(&format!("{} X\n\nXO- X\n", "X".repeat(64)))
            .unwrap_err()
            .contains("line 3")
    );
    let complaint =
        with_file("f5d6\nf5a1\n", &["match", "a", "b", "--openings", "file"]).unwrap_err();
    assert!(
        complaint.contains("line 2") && complaint.contains("move 2, a1"),
        "{complaint}"
    );
}

#[test]
fn gtp_answers_and_refuses_as_the_protocol_asks() {
    let answers = gtp(
        "7 protocol_version, # note, known_command komi, boardsize 6, play b a1, play b pass, play B F5, play x, fly, quit, name",
    );
    let expected = [
        "=7 2",
        "= true",
        "? unacceptable size",
        "? illegal move",
        "? illegal move",
        "=",
        "? syntax error",
        "? unknown command",
        "=",
    ];
    assert_eq!(answers, expected);
}

#[test]
fn a_forced_pass_may_be_played_asked_for_or_left_out() {
    let opening =
        "play b d3, play w c3, play b b3, play w b2, play b f5, play w a3, play b a1, play w c1";
    let answers = |then: &str| gtp(&format!("{opening}, {then}genmove w")).split_off(8);
    let reply = answers("").remove(0);
    assert!(["= e3", "= f6"].contains(&reply.as_str()), "{reply}");
    assert_eq!(answers("play b pass, "), ["=", &reply]);
    assert_eq!(answers("genmove b, "), ["= pass", &reply]);
}

#[test]
fn a_match_plays_each_opening_in_both_colours() {
    let play = |first: &str, second: &str| {
        let [first, second] = [first, second].map(|strength| format!("'{LAB}' gtp {strength}"));
        with_file(
            "f5d6\nF5 F6\n",
            &["match", &first, &second, "--openings", "file"],
        )
        .unwrap()
    };
    let mirrored = play("--depth 2", "--depth 2");
    assert!(
        mirrored.contains("score 50.0% (95% confidence interval 15.0% to 85.0%)\nmean lead +0.0"),
        "{mirrored}"
    );
    assert!(play("--depth 4", "--level 1 --seed 1").starts_with("4 games: 4 won, 0 drawn, 0 lost"));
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
