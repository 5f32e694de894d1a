use std::collections::HashSet;

use asobiba_rules::bingo::{Card, MarkedCard, Square, Standing};
use asobiba_rules::{Game, SeededDice};
use proptest::prelude::*;

use crate::support::{replay, seeded};

fn standing(marks: &str) -> Option<Standing> {
    replay::<MarkedCard>(Card::deal(&mut SeededDice::new(1)), marks)
        .state()
        .outcome()
}

#[test]
fn reach_is_one_short_of_a_line_and_the_centre_is_free() {
    assert_eq!(standing("a1 b1 c1"), None);
    assert_eq!(standing("a1 b1 c1 d1"), Some(Standing::Reach));
    assert_eq!(standing("a1 b1 c1 d1 e1"), Some(Standing::Bingo));
    assert_eq!(standing("e1 d2 b4"), Some(Standing::Reach));
    assert_eq!(standing("c1 c2 c4 c5"), Some(Standing::Bingo));
    assert_eq!(standing("c1 c2 c4 c5 c5"), Some(Standing::Reach));
}

#[test]
fn every_number_is_as_likely_in_every_cell_of_its_column() {
    let (mut dice, mut counts) = (SeededDice::new(2), [[0; 15]; 25]);
    for card in (0..30_000).map(|_| Card::deal(&mut dice)) {
        for square in Square::all() {
            if let Some(number) = card.number(square) {
                counts[square.index()][usize::from(number - 1) % 15] += 1;
            }
        }
    }
    // 2,000 are expected, with a standard deviation of 43.
    let even = counts
        .as_flattened()
        .iter()
        .filter(|count| (1820..2180).contains(*count));
    assert_eq!(even.count(), 24 * 15);
}

#[test]
fn an_impossible_card_is_refused() {
    let good = "1,16,31,46,61,2,17,32,47,62,3,18,0,48,63,4,19,34,49,64,5,20,35,50,65";
    assert!(good.parse::<Card>().is_ok());
    for (from, to) in [
        (",2,", ",1,"),
        (",2,", ",21,"),
        (",0,", ",33,"),
        (",65", ""),
        (",2,", ",0,"),
    ] {
        assert!(
            good.replace(from, to).parse::<Card>().is_err(),
            "{from} to {to}"
        );
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_dealt_card_is_valid(seed: u64) {
        let card = Card::deal(&mut SeededDice::new(seed));
        let mut numbers = HashSet::new();
        for square in Square::all() {
            let lowest = square.column() * 15 + 1;
            match card.number(square) {
                Some(n) => prop_assert!((lowest..lowest + 15).contains(&n) && numbers.insert(n)),
                None => prop_assert_eq!(square.to_string(), "c3"),
            }
        }
        prop_assert_eq!(numbers.len(), 24);
    }
}
