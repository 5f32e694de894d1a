use asobiba_rules::hit_and_blow::{BadGuess, IllegalGuess, Rules, Series};
use asobiba_rules::{Game, Session};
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
        ("", BadGuess::NotDigits),
        ("  ", BadGuess::NotDigits),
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

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn whatever_reads_as_a_guess_is_in_play(text in "[0-9 ,a１-]{0,6}") {
        if let Ok(code) = Rules::BASE.read_guess(&text) {
            prop_assert!(Rules::BASE.codes().contains(&code));
        }
    }
}
