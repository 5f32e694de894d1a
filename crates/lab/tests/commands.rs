mod support;

use std::fs;
use std::io::Write;
use std::path::Path;
use std::process::Command;

use support::{LAB, lab};
use tempfile::tempdir;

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
fn accuracy_sets_the_search_against_each_lines_best_score() {
    // Only a1 can be played, and wins every disc.
    let board = format!("-OX{} X", "X".repeat(61));
    let accuracy = |file: &str| with_file(file, &["accuracy", "file", "4"]);
    let report = accuracy(&format!("{board}; A1:+64;\n{board};ａ１ : 59 % mine\n")).unwrap();
    assert!(
        report.starts_with("2 positions: a best move in 100.0%, mean error 2.50 discs"),
        "{report}"
    );
    // The search chooses one of two corners, so it is right by only one of two files that disagree.
    let corner = format!("-OX{}XO- X", "X".repeat(58));
    let share = |answers| {
        accuracy(&format!("{corner}; {answers}"))
            .unwrap()
            .contains("100.0%")
    };
    assert!(share("a1:+64; h8:+64") && share("a1:+60; h8:+64") != share("a1:+64; h8:+60"));

    for (answers, cause) in [
        ("", "no scored moves"),
        ("; b1:+2", "b1 is not a legal move"),
        ("; a1:+66", "expected a move and its score"),
        ("; a1", "expected a move and its score"),
    ] {
        let complaint = accuracy(&format!("\n{board}{answers}")).unwrap_err();
        assert!(
            complaint.contains("line 2") && complaint.contains(cause),
            "{complaint}"
        );
    }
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
fn every_kind_of_line_end_ends_a_line() {
    let board = format!("-OX{}", "X".repeat(61));
    for end in ["\n", "\r\n", "\r"] {
        let file = format!("# title{end}{board} X; a1:+64;{end}{end}{board} O;{end}");
        assert_eq!(solve(&file).unwrap(), ["1 a1 +64", "2 pass -64"], "{end:?}");
        let complaint = solve(&format!("{file}XO- X")).unwrap_err();
        assert!(complaint.contains("line 5:"), "{complaint}");

        let openings = format!("f5d6; note{end}f5a1");
        let complaint =
            with_file(&openings, &["match", "a", "b", "--openings", "file"]).unwrap_err();
        assert!(complaint.contains("line 2: move 2"), "{complaint}");
    }
}

#[test]
fn a_closed_pipe_ends_every_command_quietly() {
    let folder = tempdir().unwrap();
    let write = |name, content: &str| fs::write(folder.path().join(name), content).unwrap();
    write("positions", &format!("{} X", "X".repeat(64)));
    write("openings", "f5");
    write("input", "name\n");
    let player = format!("'{LAB}' gtp --level 1");
    for arguments in [
        &["--help"][..],
        &["perft", "1"],
        &["solve", "positions"],
        &["gtp"],
        &["match", &player, &player, "--openings", "openings"],
        &["train", "--games", "8", "--rounds", "2"],
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = Command::new(LAB)
            .args(arguments)
            .current_dir(&folder)
            .stdin(fs::File::open(folder.path().join("input")).unwrap())
            .stdout(writer)
            .output()
            .unwrap();
        assert!(
            output.status.success() && output.stderr.is_empty(),
            "{arguments:?}: {output:?}"
        );
    }
}

#[test]
fn gtp_tells_quarry_that_it_plays_othello() {
    let answers = gtp(
        "list_commands, list_games, set_game Othello, boardsize 8, clear_board, time_settings 0 1 0, play black F5, time_left white 60 0, genmove white",
    );
    for command in ["list_games", "set_game"] {
        assert!(answers[0].lines().any(|line| line == command));
    }
    assert_eq!(answers[1..8], ["= Othello", "=", "=", "=", "=", "=", "="]);
    assert!(["= d6", "= f4", "= f6"].contains(&answers[8].as_str()));
    assert_eq!(
        gtp("set_game Reversi, set_game Go, set_game Lines of Action, set_game"),
        [
            "=",
            "? unsupported game",
            "? unsupported game",
            "? syntax error"
        ]
    );
}

/// A change that isn't meant to alter the search or the weights must leave this count as it is.
#[test]
fn the_bench_visits_as_many_nodes_as_ever() {
    let report = lab(&tempdir().unwrap(), &["bench"], "").unwrap();
    assert!(report.ends_with("nodes: 10535038\n"), "{report}");
}
