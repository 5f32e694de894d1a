//! Records as people and other programs write them are read whole.

use super::records::{AFTER_F5, moves, read};

fn sessions(text: &str) -> Vec<String> {
    let games = read(text).into_iter();
    games
        .map(|record| {
            record.map_or_else(|fault| fault.to_string(), |record| record.game.to_string())
        })
        .collect()
}

#[test]
fn numbers_and_names_may_stand_before_each_move() {
    for text in [
        "1手目 f5\n2手目 d6\n3手目 c3",
        "１手目：Ｆ５　２手目：Ｄ６　３手目：Ｃ３",
        "第1手 黑方 f5\n第2手 白方 d6\n第3手 黑方 c3",
        "1. Kuro f5\n2. Shiro d6\n3. Kuro c3",
        "1. Kuro f5 Shiro d6 2. Kuro c3",
        "1 山田 f5\n2 鈴木 d6\n3 山田 c3",
        "1. Ed f5\n2. Al d6\n3. Ed c3",
        "Kuro f5\nShiro d6\nKuro c3",
        "黒がf5に打つ\n白がd6に打つ\n黒がc3に打つ",
        "Black: f5\nWhite: d6\nBlack: c3",
        "Black plays f5, then White plays d6, then Black plays c3.",
        "B f5\nW d6\nB c3",
        "Move 1: f5\nMove 2: d6\nMove 3: c3",
        "1st f5, 2nd d6, 3rd c3",
        "1) f5 2) d6 3) c3",
        "(1) f5 (2) d6 (3) c3",
        "#1 f5\n#2 d6\n#3 c3",
        "①f5 ②d6 ③c3",
        "No.;Player;Move\n1;Kuro;f5\n2;Shiro;d6\n3;Kuro;c3\n4;;\n5;;",
        "move,square,seconds\n1,f5,12\n2,d6,5\n3,c3,31",
        "1,Bu\u{308}hl,f5,1.5E+00\n2,Shiro,d6,n/a\n3,Bu\u{308}hl,c3,3",
        "f5 +0 d6 -2 c3 +1.5",
        "f5; d6; c3; a good start",
        "f5d6c3 -2",
        "f5 d6 c3\nBlack 33 White 31\n3 May 2024\n2024/5/3 12:35",
        "Club night :(\nf5 d6 c3 33 - 31",
    ] {
        assert_eq!(moves(text), [Ok("f5d6c3".into())], "{text}");
    }
}

#[test]
fn comments_and_side_lines_are_skipped_with_or_without_tags() {
    for body in [
        "1. f5 d6 ; oops :(\n2. c3 d3",
        "1. f5 d6 ; oops {\n2. c3 d3",
        "1. f5 d6 ; c5 f4\n2. c3 d3",
        "1. f5 d6; better (perhaps; f6\n2. c3 d3",
        "1. f5 d6 {or\nc5 f4 e3}\n2. c3 d3",
        "1. f5 d6 {a ; and a ( are text}\n2. c3 d3",
        "1. f5 d6 (1... f6 {no)}\n2. e6 (2. d3) f4)\n2. c3 d3",
        "1. f5 d6 {\nBlack: Kuro\n# }\n2. c3 d3",
        "1. f5! d6 $2\n% an escape (\n2. c3?! d3 1/2-1/2",
        "１．ｆ５　ｄ６　｛または\nｃ５｝（ｆ６）\n２．ｃ３　ｄ３",
    ] {
        for tags in ["", "[Event \"Club\"]\n\n"] {
            let text = format!("{tags}{body}");
            assert_eq!(moves(&text), [Ok("f5d6c3d3".into())], "{text}");
        }
    }
}

#[test]
fn pairs_that_could_each_open_a_game_run_on() {
    assert_eq!(moves("1. f5 f6\n2. e6 f4"), [Ok("f5f6e6f4".into())]);
    assert_eq!(moves("f5f6\ne6f4"), [Ok("f5f6".into()), Ok("e6f4".into())]);
}

#[test]
fn no_game_is_lost_beside_others() {
    let expected = ["f5d6c3d3", "c4c3", "f5f6e6f4"].map(|game| Ok(game.into()));
    for text in [
        "Game 1: f5d6c3d3\nGame 2: c4c3\nGame 3: f5f6e6f4",
        "f5d6c3d3\nc4c3 Diagonal Opening\nf5f6e6f4",
        "f5d6c3d3\n(;GM[Othello]B[c4]W[c3];)\nf5f6e6f4",
        "f5d6c3d3\n[Event \"?\"]\n1. c4 c3\n[Event \"?\"]\n1. f5 f6 2. e6 f4",
    ] {
        assert_eq!(moves(text), expected, "{text}");
    }
}

/// The board after f5, with `tails` after its first rows.
fn diagram(numbered_twice: bool, tails: &[&str]) -> String {
    let row = |n: usize| {
        let cells = AFTER_F5[8 * n..8 * n + 8]
            .replace("", " ")
            .replace('X', "*");
        let again = if numbered_twice {
            (n + 1).to_string()
        } else {
            String::new()
        };
        format!("{}{cells}{again} {}\n", n + 1, tails.get(n).unwrap_or(&""))
    };
    let rows: String = (0..8).map(row).collect();
    format!("  A B C D E F G H\n{rows}  A B C D E F G H\n")
}

#[test]
fn a_diagram_takes_its_turn_from_its_caption_alone() {
    let bare = diagram(true, &[]);
    let counts = [
        " O: discs =  1    moves =  3",
        " *: discs =  4    moves =  3",
    ];
    for text in [
        format!("{bare}White to move"),
        format!("{bare}\nO to move"),
        format!("{bare}White"),
        format!("{bare}Black 4, White 1. White to play"),
        format!("{bare}Last move: f5\n手番：白"),
        format!("White to move\n\n{bare}Black wins by 4"),
        format!("Black: Kuro\n{bare}轮到白方"),
        diagram(true, &["", "O to move", "", counts[0], counts[1]]),
        diagram(false, &["", "O to move"]),
    ] {
        assert_eq!(sessions(&text), [format!("{AFTER_F5} O;;0")], "{text}");
    }
    for caption in ["", "Black wins by 4", "Black 4", "Black: Kuro"] {
        let text = format!("{bare}{caption}");
        assert_eq!(sessions(&text), ["the board has no side to move"], "{text}");
    }
}

#[test]
fn each_of_several_diagrams_keeps_its_own_caption() {
    let bare = diagram(true, &[]);
    for text in [
        format!("White to move\n{bare}\nBlack to move\n{bare}"),
        format!("{bare}White to move\n\n{bare}Black to move"),
    ] {
        let expected = ["O", "X"].map(|turn| format!("{AFTER_F5} {turn};;0"));
        assert_eq!(sessions(&text), expected, "{text}");
    }
}

#[test]
fn after_a_boards_semicolon_moves_are_played_and_answers_are_not() {
    for (tail, played) in [
        (";D6C3", "d6 c3;2"),
        ("; d6 c3", "d6 c3;2"),
        (" D6; C3", "d6 c3;2"),
        (";D6:+0;F6:-2;", ";0"),
        ("; D6:4; F6:2;", ";0"),
        ("; +2", ";0"),
        ("; the best is D6", ";0"),
    ] {
        let text = format!("{AFTER_F5} O{tail}");
        assert_eq!(
            sessions(&text),
            [format!("{AFTER_F5} O;{played}")],
            "{text}"
        );
    }
}
