//! Matches against programs that misbehave. They are shell scripts.
#![cfg(unix)]

use std::fs;
use std::process::{Command, Output, Stdio};

use tempfile::tempdir;

const LAB: &str = env!("CARGO_BIN_EXE_asobiba-lab");
const PEER: &str = "sh peer";
const ENGINE: &str = r#"sh -c 'exec "$LAB" gtp --depth 1'"#;
const SILENCE: &str = "while read line; do :; done";

struct Match {
    code: Option<i32>,
    report: String,
    complaint: String,
}

/// Four games, in which `PEER` runs `script`.
fn run(script: &str, arguments: &[&str], report_to: Stdio) -> Match {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("peer"), script).unwrap();
    fs::write(folder.path().join("openings"), "f5d6\nf5f6").unwrap();
    let Output {
        status,
        stdout,
        stderr,
    } = Command::new(LAB)
        .args(["match", "--openings", "openings"])
        .args(arguments)
        .env("LAB", LAB)
        .current_dir(&folder)
        .stdout(report_to)
        .output()
        .unwrap();
    Match {
        code: status.code(),
        report: String::from_utf8(stdout).unwrap(),
        complaint: String::from_utf8(stderr).unwrap(),
    }
}

fn play(script: &str, arguments: &[&str]) -> Match {
    run(script, arguments, Stdio::piped())
}

/// Plays as `ENGINE` does for two games, and does `then` when next asked for a move.
fn after_two_games(then: &str) -> String {
    format!(
        r#"exec 3>&1
        games=0
        while read line; do
            case $line in clear_board) games=$((games + 1));; esac
            case $games:$line in [34]:genmove*) {then};; *) echo "$line";; esac
        done | "$LAB" gtp --depth 1"#
    )
}

/// Agrees to everything, and gives `answer` when asked for a move.
fn answering(answer: &str) -> String {
    format!(
        r"while read line; do
            case $line in genmove*) printf '{answer}\r\n\r\n';; *) printf '=\r\n\r\n';; esac
        done"
    )
}

impl Match {
    #[track_caller]
    fn assert_failed(&self, cause: &str) {
        assert_eq!(self.code, Some(1), "{}", self.complaint);
        assert!(self.complaint.contains(cause), "{}", self.complaint);
    }

    /// The report's lines before the one about time.
    fn results(&self) -> Vec<&str> {
        let lines = self.report.lines();
        lines.take_while(|line| !line.starts_with("time")).collect()
    }
}

#[test]
fn a_peer_that_never_answers_runs_out_of_time() {
    let deaf = "exec sleep 1000";
    let chatty = "exec yes thinking 2>/dev/null";
    let endless_line = "while printf '%01000d' 0; do :; done 2>/dev/null";
    for script in [SILENCE, deaf, chatty, endless_line] {
        let result = play(script, &[PEER, ENGINE, "--timeout", "0.2"]);
        result.assert_failed("game 1 of 4: `sh peer` didn't answer `boardsize 8` within 0.2 s");
        assert_eq!(result.report, "");
    }
}

#[test]
fn the_games_before_a_fault_are_reported() {
    let two_games = play("", &[ENGINE, ENGINE, "--games", "2", "--timeout", "0"]);
    assert!(two_games.report.starts_with("2 games"));
    for (fault, timeout, cause) in [
        ("exit", "60", "stopped at `genmove"),
        (SILENCE, "4", "didn't answer `genmove"),
        (
            "echo '= a1' >&3",
            "60",
            "answered `a1`, which is not a legal move",
        ),
        ("echo '? no' >&3", "60", "refused `genmove"),
    ] {
        let result = play(
            &after_two_games(fault),
            &[PEER, ENGINE, "--timeout", timeout],
        );
        result.assert_failed(&format!("game 3 of 4: `sh peer` {cause}"));
        assert_eq!(result.results(), two_games.results());
    }
}

#[test]
fn a_closed_pipe_never_hides_a_dead_peer() {
    let stops_listening = "read line; exec <&-; echo =; exec sleep 1000";
    play(stops_listening, &[ENGINE, PEER]).assert_failed("`sh peer` stopped at `clear_board`");

    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    run(&after_two_games("exit"), &[ENGINE, PEER], writer.into()).assert_failed("game 3 of 4");
}

#[test]
fn resigning_loses_the_game_and_the_match_goes_on() {
    let lost = play(&answering("= resign"), &[PEER, ENGINE]);
    assert_eq!(lost.code, Some(0));
    assert_eq!(
        lost.results(),
        [
            "4 games: 0 won, 0 drawn, 4 lost",
            "score 0.0% (95% confidence interval 0.0% to 49.0%)",
            "by resignation 0 won, 4 lost, which count for no lead"
        ]
    );
    let mixed = play(&after_two_games("echo '= RESIGN' >&3"), &[ENGINE, PEER]);
    assert_eq!(
        mixed.results()[1..],
        [
            "score 75.0% (95% confidence interval 30.1% to 95.4%)",
            "mean lead +0.0 discs",
            "by resignation 2 won, 0 lost, which count for no lead"
        ]
    );
}

#[test]
fn a_peers_other_output_may_be_in_any_encoding() {
    let result = play(&answering(r"\216\166\215\154\n= resign"), &[ENGINE, PEER]);
    assert!(
        result.report.starts_with("4 games: 4 won"),
        "{}",
        result.complaint
    );
}

#[test]
fn a_peer_gets_its_arguments_whole() {
    let line = r#"sh peer C:\engines\book.dat "C:\My Books\" \\server\share a\ b 'c\d' C:\\e"#;
    let result = play(r#"printf '[%s]' "$@" >&2"#, &[line, ENGINE]);
    result.assert_failed(r"[C:\engines\book.dat][C:\My Books\][\\server\share][a b][c\d][C:\e]");
    play("", &[r".\missing\edax.exe -gtp", ENGINE])
        .assert_failed(r"can't start `.\missing\edax.exe`");
}

#[test]
fn a_timeout_is_a_number_of_seconds() {
    for timeout in [
        "--timeout=-1",
        "--timeout=nan",
        "--timeout=1e99",
        "--timeout=5s",
    ] {
        let result = play("", &[PEER, PEER, timeout]);
        assert_eq!(result.code, Some(2));
        assert!(result.complaint.contains("a number of seconds"));
    }
}
