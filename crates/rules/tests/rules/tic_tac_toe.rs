use std::collections::HashSet;

use asobiba_rules::Game;
use asobiba_rules::tic_tac_toe::{IllegalMove, Mark, Outcome, Square, TicTacToe};

use crate::support::replay;

fn explore(game: TicTacToe, seen: &mut HashSet<TicTacToe>, outcomes: &mut Vec<Outcome>) {
    seen.insert(game);
    outcomes.extend(game.outcome());
    for next in Square::all().filter_map(|square| game.play(square).ok()) {
        explore(next, seen, outcomes);
    }
}

fn least_symmetry(game: &TicTacToe) -> Option<Vec<Option<&'static str>>> {
    let image = |symmetry: u8| {
        let cell = |square: Square| {
            let mirror = |n, bit| if symmetry & bit == 0 { n } else { 2 - n };
            let (x, y) = (mirror(square.column(), 1), mirror(square.row(), 2));
            let index = if symmetry & 4 == 0 {
                y * 3 + x
            } else {
                x * 3 + y
            };
            game.at(Square::from_index(index.into()).unwrap())
                .map(Mark::name)
        };
        Square::all().map(cell).collect()
    };
    (0..8).map(image).min()
}

#[test]
fn the_game_tree_has_the_known_counts() {
    for first in [Mark::O, Mark::X] {
        let (mut seen, mut outcomes) = (HashSet::new(), Vec::new());
        explore(TicTacToe::start(&first), &mut seen, &mut outcomes);
        let count = |wanted| {
            outcomes
                .iter()
                .filter(|&&outcome| outcome == wanted)
                .count()
        };
        assert_eq!(outcomes.len(), 255_168);
        assert_eq!(count(Outcome::Win(first)), 131_184);
        assert_eq!(count(Outcome::Win(first.other())), 77_904);
        assert_eq!(count(Outcome::Draw), 46_080);
        assert_eq!(seen.len(), 5_478);
        assert_eq!(
            seen.iter()
                .map(least_symmetry)
                .collect::<HashSet<_>>()
                .len(),
            765
        );
    }
}

#[test]
fn a_full_board_with_no_line_is_a_draw() {
    let game = replay::<TicTacToe>(Mark::O, "a1 b1 c1 b2 a2 c2 b3 a3 c3");
    assert_eq!(game.state().outcome(), Some(Outcome::Draw));
}

#[test]
fn one_move_can_win_two_lines() {
    let game = replay::<TicTacToe>(Mark::X, "b1 b2 c1 c2 a2 b3 a3 c3 a1");
    assert_eq!(game.state().outcome(), Some(Outcome::Win(Mark::X)));
    assert_eq!(game.state().winning_lines().count(), 2);
}

#[test]
fn a_taken_cell_is_refused() {
    let game = replay::<TicTacToe>(Mark::O, "b2");
    assert_eq!(
        game.state().play("b2".parse().unwrap()),
        Err(IllegalMove::Taken)
    );
}
