use asobiba_play::othello::reading::{BoardKeys, Command, next_legal_move};
use asobiba_play::othello::review::{Stretch, stretches};
use asobiba_rules::othello::{Colour, Position, Square};

fn square(name: &str) -> Square {
    name.parse().unwrap()
}

#[test]
fn a_letter_waits_for_its_number_and_any_other_key_drops_it() {
    let typed = |keys: &str| {
        let mut board = BoardKeys::default();
        keys.chars()
            .map(|key| board.press(key, square("d4")))
            .last()
            .flatten()
    };
    for (keys, goal) in [
        ("f5", "f5"),
        ("F5", "f5"),
        ("af5", "f5"),
        ("7", "d7"),
        ("fs7", "d7"),
    ] {
        assert_eq!(typed(keys), Some(Command::GoTo(square(goal))), "{keys}");
    }
    assert_eq!([typed("f"), typed("f9")], [None, None]);
    for key in (' '..='~').filter(|key| !('a'..='h').contains(&key.to_ascii_lowercase())) {
        assert_eq!(
            BoardKeys::takes(key),
            typed(&key.to_string()).is_some(),
            "{key}"
        );
    }
}

#[test]
fn steps_go_through_the_legal_moves_and_round_the_board() {
    let walk = |forwards| {
        let moves = Vec::from_iter(Position::START.legal_moves());
        let step = |&from: &Square| next_legal_move(&moves, from, forwards);
        Vec::from_iter(
            std::iter::successors(Some(square("d4")), step)
                .skip(1)
                .take(5),
        )
    };
    assert_eq!(walk(true), ["f5", "e6", "d3", "c4", "f5"].map(square));
    assert_eq!(walk(false), ["c4", "d3", "e6", "f5", "c4"].map(square));
}

#[test]
fn a_graph_is_told_as_who_led_when() {
    let stretch = |leader, moves, widest| Stretch {
        leader,
        moves,
        widest,
    };
    assert_eq!(
        stretches(&[0, 3, -2, 6, 1, 12, 0, -64, 4]),
        [
            stretch(None, 1..=3, 3),
            stretch(Some(Colour::Black), 4..=6, 12),
            stretch(None, 7..=7, 0),
            stretch(Some(Colour::White), 8..=8, 64),
            stretch(Some(Colour::Black), 9..=9, 4),
        ]
    );
}
