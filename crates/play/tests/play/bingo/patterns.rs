use std::collections::BTreeSet;

use asobiba_play::bingo::guest::{Action, GuestCards, MOST_HELD};
use asobiba_play::bingo::{Design, Kind, Set};
use asobiba_rules::bingo::{Deck, Face, Mask};

use super::party;
use crate::support::Device;

fn face(deck: Deck) -> Face {
    deck.cards(&"a".parse().unwrap(), 1)[0]
}

fn drawn(cells: Mask, side: usize) -> String {
    let row = |row| {
        String::from_iter(
            (0..side).map(|column| ['.', '#'][(cells >> (row * side + column) & 1) as usize]),
        )
    };
    Vec::from_iter((0..side).map(row)).join("/")
}

/// Saves and links name them, so none may change.
#[test]
fn each_customary_pattern_is_the_one_that_its_name_says() {
    let face = face(Deck::NUMBERS);
    let patterns = Design::customary(Deck::NUMBERS);
    let described = patterns.iter().skip(5).map(|pattern| {
        assert_eq!(pattern.to_string().parse(), Ok(*pattern));
        format!(
            "{pattern} {} {}",
            pattern.goal(&face).shapes().len(),
            drawn(pattern.example(&face), 5)
        )
    });
    assert_eq!(
        Vec::from_iter(described),
        [
            "row 5 #####/...../...../...../.....",
            "column 5 #..../#..../#..../#..../#....",
            "diagonal 2 ....#/...#./..#../.#.../#....",
            "plus 1 ..#../..#../#####/..#../..#..",
            "frame 1 #####/#...#/#...#/#...#/#####",
            "inner-frame 1 ...../.###./.#.#./.###./.....",
            "diamond 1 ..#../.#.#./#...#/.#.#./..#..",
            "stamp 4 ##.../##.../...../...../.....",
            "block-of-nine 4 ###../###../###../...../.....",
            "kite 4 ##.../##.../..#../...#./....#",
            "arrow 4 ###../##.../#.#../...#./....#",
            "pyramid 1 ...../...../..#../.###./#####",
            "chequers 1 #.#.#/.#.#./#.#.#/.#.#./#.#.#",
            "heart 1 .#.#./#.#.#/#...#/.#.#./..#..",
            "t 1 #####/..#../..#../..#../..#..",
            "l 1 #..../#..../#..../#..../#####",
            "h 1 #...#/#...#/#####/#...#/#...#",
            "u 1 #...#/#...#/#...#/#...#/#####",
            "z 1 #####/...#./..#../.#.../#####",
        ]
    );
}

#[test]
fn every_pattern_that_is_offered_suits_its_cards_and_differs_from_the_rest() {
    for deck in [
        Deck::NUMBERS,
        Deck::NINETY,
        Deck::words(3, 9).unwrap(),
        Deck::words(4, 16).unwrap(),
    ] {
        let (face, patterns) = (face(deck), Design::customary(deck));
        assert!(patterns.iter().all(|pattern| pattern.suits(&face)));
        let goals = patterns.iter().map(|pattern| pattern.goal(&face));
        let different =
            BTreeSet::from_iter(goals.map(|goal| (goal.shapes().to_vec(), goal.shapes_needed())));
        assert_eq!(different.len(), patterns.len());
    }
}

#[test]
fn an_own_pattern_turns_but_is_not_mirrored_and_needs_a_call() {
    let small = face(Deck::words(3, 9).unwrap());
    let hook = Design::Own {
        cells: 0b000_000_011,
        turns: true,
    };
    let shapes = Vec::from_iter(
        hook.goal(&small)
            .shapes()
            .iter()
            .map(|&shape| drawn(shape, 3)),
    );
    assert_eq!(
        shapes,
        ["##./.../...", "..#/..#/...", ".../.../.##", ".../#../#.."]
    );
    assert_eq!("turning-3".parse(), Ok(hook));

    let own = |cells| Design::Own {
        cells,
        turns: false,
    };
    assert!(
        [0, 1 << 12, 1 << 25]
            .into_iter()
            .all(|cells| !own(cells).suits(&face(Deck::NUMBERS)))
    );
    assert!(!own(1).suits(&face(Deck::NINETY)));
}

#[test]
fn a_guest_holds_a_strip_and_a_card_keeps_its_marks_as_it_comes_and_goes() {
    let (mut device, set) = (
        Device::new(1),
        Set {
            kind: Kind::Ninety,
            ..party(1).set
        },
    );
    let open = |device: &mut Device| {
        device.open(&GuestCards::save_name(&set, 8), GuestCards::new(&set, 8))
    };
    let mut cards = open(&mut device);
    device.send(&mut cards, Action::AddStrip);
    assert_eq!(
        Vec::from_iter(cards.model().markings().iter().map(|held| held.0)),
        [8, 7, 9, 10, 11, 12]
    );
    for cell in 0..9 {
        device.send(&mut cards, Action::Toggle { card: 12, cell });
    }
    let winners = |cards: &GuestCards| {
        Vec::from_iter(
            cards
                .markings()
                .iter()
                .filter(|held| held.1.is_won())
                .map(|held| held.0),
        )
    };
    assert_eq!(winners(open(&mut device).model()), [12]);

    device.send(&mut cards, Action::Remove(12));
    assert_eq!(
        (
            winners(cards.model()),
            cards.model().opened_apart(&device.store)
        ),
        (vec![], vec![12])
    );
    for card in 0..30 {
        device.send(&mut cards, Action::Add(card));
    }
    assert_eq!(
        (winners(cards.model()), cards.model().markings().len()),
        (vec![12], MOST_HELD)
    );
}
