use std::collections::HashSet;

use asobiba_rules::SeededDice;
use asobiba_rules::bingo::{Card, Deck, Face, MOST_CARDS, SetCode, WordList};
use proptest::prelude::*;

use crate::support::seeded;

fn cards(deck: Deck, code: &str, count: u16) -> Vec<Face> {
    deck.cards(&code.parse().unwrap(), count)
}

fn text(face: &Face) -> String {
    let cells: Vec<String> = face.cells().iter().map(u16::to_string).collect();
    cells.join(",")
}

/// Cards already on paper depend on these: a change that fails here is wrong.
#[test]
fn code_to_card_never_changes() {
    let words = |side, entries| Deck::words(side, entries).unwrap();
    for (deck, code, number, expected) in [
        (
            Deck::NUMBERS,
            "PARTY",
            1,
            "13,28,32,50,67,9,16,41,54,62,6,29,0,57,69,2,22,33,46,70,12,23,42,56,64",
        ),
        (
            Deck::NUMBERS,
            "party",
            12,
            "5,21,31,57,72,15,23,39,47,66,6,27,0,58,75,8,28,36,59,70,1,18,33,46,74",
        ),
        (
            Deck::NUMBERS,
            "0",
            200,
            "14,22,42,51,61,5,26,32,55,75,7,18,0,48,74,8,27,38,46,66,10,20,44,53,64",
        ),
        (
            Deck::NUMBERS,
            "ZZZZZZZZZZZZ",
            2000,
            "14,29,35,53,72,4,27,44,47,70,11,26,0,51,69,15,28,43,54,71,10,23,39,55,61",
        ),
        (words(3, 9), "CLASS", 2000, "3,2,9,7,4,8,5,1,6"),
        (
            words(4, 30),
            "CLASS",
            7,
            "4,2,1,12,8,9,7,13,21,22,17,14,24,5,25,19",
        ),
        (
            words(5, 500),
            "CLASS",
            40,
            "179,58,277,21,66,147,383,48,89,443,498,166,0,378,13,420,104,367,315,412,186,113,295,397,163",
        ),
    ] {
        assert_eq!(
            text(cards(deck, code, number).last().unwrap()),
            expected,
            "{code} {number}"
        );
    }
}

#[test]
fn a_lists_fingerprint_never_changes() {
    let words: WordList = "3\na\nb\nc\nd\ne\nf\ng\nh\n猫".parse().unwrap();
    assert_eq!(words.fingerprint(), 378_775_576);
}

#[test]
fn all_cards_differ_even_from_the_shortest_lists() {
    let shortest =
        [(3, 9), (4, 16), (5, 24)].map(|(side, entries)| Deck::words(side, entries).unwrap());
    for deck in shortest.into_iter().chain([Deck::NUMBERS]) {
        for code in ["a", "party", "zzzzzzzzzzzz"] {
            assert_eq!(
                HashSet::<Face>::from_iter(cards(deck, code, MOST_CARDS)).len(),
                2000
            );
        }
    }
}

#[test]
fn a_code_is_letters_and_digits_in_either_case() {
    assert_eq!("Party7".parse::<SetCode>(), "PARTY7".parse());
    for bad in ["", "thirteenchars", "a b", "a-b", "é"] {
        assert!(bad.parse::<SetCode>().is_err(), "{bad}");
    }
    let firsts = ["0", "00", "A", "0A", "A0"].map(|code| cards(Deck::NUMBERS, code, 1)[0]);
    assert_eq!(HashSet::from(firsts).len(), 5);
}

#[test]
fn every_entry_is_as_likely_in_every_cell() {
    let mut counts = [[0; 10]; 9];
    for code in 0..10 {
        for face in cards(Deck::words(3, 10).unwrap(), &code.to_string(), 2000) {
            for (cell, &ball) in face.cells().iter().enumerate() {
                counts[cell][usize::from(ball - 1)] += 1;
            }
        }
    }
    // 2,000 are expected, with a standard deviation of 42.
    assert!(
        counts
            .as_flattened()
            .iter()
            .all(|count| (1820..2180).contains(count))
    );
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_card_is_the_same_in_a_set_of_any_size(seed: u64, few in 1..500u16, more in 0..500u16) {
        let code = SetCode::random(&mut SeededDice::new(seed));
        for deck in [Deck::NUMBERS, Deck::words(3, 9).unwrap()] {
            prop_assert_eq!(&deck.cards(&code, few)[..], &deck.cards(&code, few + more)[..few.into()]);
        }
    }

    #[test]
    fn a_sets_cards_are_valid(code in "[a-zA-Z0-9]{1,12}", side in 3..=5u8, entries in 24..=500u16) {
        prop_assert!(text(&cards(Deck::NUMBERS, &code, 3)[2]).parse::<Card>().is_ok());
        let face = cards(Deck::words(side, entries.into()).unwrap(), &code, 3)[2];
        prop_assert_eq!(HashSet::<&u16>::from_iter(face.cells()).len(), usize::from(side * side));
        for (cell, &ball) in face.cells().iter().enumerate() {
            prop_assert!(ball <= entries && (ball == 0) == ((side, cell) == (5, 12)));
        }
    }
}
