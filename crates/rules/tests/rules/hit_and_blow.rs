use std::collections::HashSet;

use asobiba_rules::hit_and_blow::{BadGuess, IllegalGuess, Rules, Secrets, Series, Streaks, Turn};
use asobiba_rules::{Game, SeededDice, Session};
use proptest::prelude::*;

use crate::support::{replay, seeded};

fn series(secrets: &str, guesses: &str) -> Session<Series> {
    replay(secrets.parse().unwrap(), guesses)
}

#[test]
fn the_worked_example() {
    let game = series("3of1-9 264", "123 456 265 254 246 264");
    let log: Vec<_> = game.state().log().iter().map(ToString::to_string).collect();
    let expected = [
        "123 [0Hit 1Blow]",
        "456 [0Hit 2Blow]",
        "265 [2Hit 0Blow]",
        "254 [2Hit 0Blow]",
        "246 [1Hit 2Blow]",
        "264 [3Hit 0Blow]",
    ];
    assert_eq!(log, expected);
    assert_eq!(game.state().outcome(), Some(5));
    assert_eq!(
        game.state().play("123".parse().unwrap()),
        Err(IllegalGuess::GameOver)
    );
}

#[test]
fn each_set_of_rules_has_its_number_of_codes() {
    for (rules, count) in [
        ("3of1-9", 504),
        ("3of0-9", 720),
        ("4of1-9", 3024),
        ("4of0-9", 5040),
    ] {
        assert_eq!(rules.parse::<Rules>().unwrap().codes().len(), count);
    }
}

#[test]
fn a_bad_guess_names_its_first_fault() {
    let cases = [
        ("", BadGuess::Empty),
        ("  ", BadGuess::Empty),
        ("12a", BadGuess::NotDigits),
        ("-12", BadGuess::NotDigits),
        ("1.5", BadGuess::NotDigits),
        ("00a0", BadGuess::NotDigits),
        ("12", BadGuess::Length),
        ("1234", BadGuess::Length),
        ("0011", BadGuess::Length),
        ("100", BadGuess::Zero),
        ("121", BadGuess::Repeat),
        ("112", BadGuess::Repeat),
        ("211", BadGuess::Repeat),
    ];
    for (text, fault) in cases {
        assert_eq!(Rules::BASE.read_guess(text), Err(fault), "{text:?}");
    }
}

#[test]
fn spaces_and_separators_read_as_the_plain_guess() {
    for text in [
        " 123 ",
        "1 2 3",
        "1\u{3000}23\t",
        "1,2,3",
        "1, 2, 3",
        "1-2-3",
        "1、2、3",
    ] {
        assert_eq!(
            Rules::BASE.read_guess(text),
            Ok("123".parse().unwrap()),
            "{text:?}"
        );
    }
}

#[test]
fn a_series_totals_its_misses_and_keeps_a_solved_log_until_the_next_guess() {
    let mut game = series("3of0-9 012 345 678", "123 012");
    assert_eq!((game.state().solved(), game.state().log().len()), (1, 2));
    game.play("987".parse().unwrap()).unwrap();
    assert_eq!(
        (game.state().log().len(), game.state().outcome()),
        (1, None)
    );
    game.play("345".parse().unwrap()).unwrap();
    game.play("678".parse().unwrap()).unwrap();
    assert_eq!(game.state().outcome(), Some(2));
}

#[test]
fn a_record_that_breaks_its_rules_is_refused() {
    for text in [
        "3of1-9 012;;0",
        "3of1-9 123;1234;1",
        "3of1-9;;0",
        "5of1-9 12345;;0",
    ] {
        assert!(text.parse::<Session<Series>>().is_err(), "{text}");
    }
}

#[test]
fn each_clue_narrows_the_secrets_left() {
    let game = series("3of1-9 264", "123 456 265 254");
    let left = |turns| Rules::BASE.secrets_left(&game.state().log()[..turns]).len();
    assert_eq!([0, 1, 2, 3, 4].map(left), [504, 180, 18, 3, 1]);
}

#[test]
fn the_listed_replies_are_those_that_occur() {
    for rules in ["3of1-9", "4of0-9"].map(|name| name.parse::<Rules>().unwrap()) {
        let codes = rules.codes();
        let seen: HashSet<_> = codes.iter().map(|code| code.reply_to(codes[0])).collect();
        assert_eq!(seen, rules.replies().into_iter().collect());
    }
}

#[test]
fn a_turn_reads_back_from_its_log_line_and_from_nothing_else() {
    let line = "0123 [1Hit 3Blow]";
    assert_eq!(line.parse::<Turn>().unwrap().to_string(), line);
    for text in [
        "",
        "123",
        "123 [1Hit 2Blow",
        "123 [9Hit 0Blow]",
        "113 [1Hit 0Blow]",
    ] {
        assert!(text.parse::<Turn>().is_err(), "{text}");
    }
}

#[test]
fn the_daily_secrets_are_pinned() {
    // 1970-01-01, 2026-12-25 and the day after, and 2100-01-01.
    let secrets = [0, 20_812, 20_813, 47_482].map(|day| Secrets::daily(day).codes()[0].to_string());
    assert_eq!(secrets, ["461", "852", "284", "412"]);
    // Any change to the order of the whole cycle shows in this sum.
    let weighted = (0..504).map(|day| {
        let secret = Secrets::daily(day).codes()[0].to_string();
        (u32::from(day) + 1) * secret.parse::<u32>().unwrap()
    });
    assert_eq!(weighted.sum::<u32>(), 70_949_611);
}

#[test]
fn no_daily_secret_repeats_within_504_days() {
    let secrets: Vec<_> = (20_000..21_100)
        .map(|day| Secrets::daily(day).codes()[0])
        .collect();
    for days in secrets.windows(504) {
        assert_eq!(days.iter().collect::<HashSet<_>>().len(), 504);
    }
}

#[test]
fn a_streak_waits_for_today_and_ends_at_a_gap_or_a_loss() {
    let results = [
        (8, true),
        (1, true),
        (3, true),
        (2, true),
        (7, true),
        (6, false),
        (9, false),
    ];
    let current = |today| Streaks::count(&results, today).current;
    assert_eq!([0, 3, 4, 5, 8, 9, 10].map(current), [0, 3, 3, 0, 2, 0, 0]);
    assert_eq!(Streaks::count(&results, 10).longest, 3);
}

const LINKS: [(&str, &str); 4] = [
    ("3of1-9 264", "bmcldxkhg"),
    ("4of0-9 0987", "jqsdgbbpjn"),
    ("3of1-9 264 871 395", "tgxnchlgftxkddx"),
    (
        "4of1-9 1234 5678 9123 4567 8912",
        "vtxbbdrvvstxcdlldgrpmfskrt",
    ),
];

#[test]
fn link_codes_are_pinned() {
    for (secrets, code) in LINKS {
        let secrets: Secrets = secrets.parse().unwrap();
        assert_eq!(secrets.to_link_code(), code);
        for text in [code, &code.to_uppercase(), &format!(" {code})。")] {
            assert_eq!(Secrets::from_link_code(text).as_ref(), Ok(&secrets));
        }
    }
}

#[test]
fn a_link_code_that_is_cut_or_has_a_letter_changed_is_refused() {
    for (_, code) in LINKS {
        for place in 0..code.len() {
            let (start, rest) = (&code[..place], &code[place + 1..]);
            let changed = ('a'..='z').map(|letter| format!("{start}{letter}{rest}"));
            for text in changed.chain([start.into()]).filter(|text| text != code) {
                assert!(Secrets::from_link_code(&text).is_err(), "{text}");
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_secrets_come_back_from_their_link(four_digits: bool, zero: bool, count in 1..6usize, seed: u64) {
        let secrets = Secrets::deal(Rules { four_digits, zero }, count, &mut SeededDice::new(seed));
        let code = secrets.to_link_code();
        prop_assert!(code.bytes().all(|byte| byte.is_ascii_lowercase()));
        prop_assert_eq!(Secrets::from_link_code(&code), Ok(secrets));
    }

    #[test]
    fn other_text_is_no_link_code(text in "[b-dx-z]{0,30}|.{0,12}") {
        prop_assert!(Secrets::from_link_code(&text).is_err());
    }

    #[test]
    fn whatever_reads_as_a_guess_is_in_play(text in "[0-9 ,a１-]{0,6}") {
        if let Ok(code) = Rules::BASE.read_guess(&text) {
            prop_assert!(Rules::BASE.codes().contains(&code));
        }
    }
}
