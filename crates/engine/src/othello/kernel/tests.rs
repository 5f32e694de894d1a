use asobiba_rules::othello::{Colour, Position, Square};
use asobiba_rules::{Dice, Game, SeededDice};

use super::{Kernel, Portable, count_last_flips, with_kernel};
use crate::othello::board::{Board, Squares};

/// Discs strewn at random, from sparse to crowded and from even to one-sided.
fn positions() -> impl Iterator<Item = Position> {
    let mut dice = SeededDice::new(1);
    (0..20_000).map(move |_| {
        let (empty, black) = (dice.below(70), 5 + dice.below(90));
        let mut disc = || {
            (dice.below(100) >= empty)
                .then(|| [Colour::White, Colour::Black][usize::from(dice.below(100) < black)])
        };
        let discs: Vec<_> = Square::all().map(|_| disc()).collect();
        Position::from_fn(Colour::Black, |square| discs[square.index()])
    })
}

#[test]
fn the_portable_kernel_follows_the_rules() {
    for position in positions() {
        let board = Board::of(&position);
        assert!(
            Squares(Portable.moves(board))
                .eq(position.legal_moves().map(|square| square.index() as u32))
        );
        for square in Squares(board.empty()) {
            let next = position.play(Square::from_index(square as usize).unwrap());
            let flips = next.map_or(0, |next| next.discs(Colour::White) ^ board.opponent);
            assert_eq!(
                Portable.flips(board, square),
                flips,
                "{position} at {square}"
            );
        }
    }
}

#[test]
fn this_processors_kernel_agrees_with_the_portable_one() {
    for board in positions().map(|position| Board::of(&position)) {
        assert_eq!(
            with_kernel!(kernel => kernel.moves(board)),
            Portable.moves(board)
        );
        for square in Squares(board.empty()) {
            assert_eq!(
                with_kernel!(kernel => kernel.flips(board, square)),
                Portable.flips(board, square)
            );
        }
    }
}

#[test]
fn the_last_moves_count_is_that_of_its_flips() {
    for (position, square) in positions().zip((0..64).cycle()) {
        let mover = position.discs(Colour::Black) & !(1 << square);
        let board = Board {
            mover,
            opponent: !mover ^ 1 << square,
        };
        assert_eq!(
            count_last_flips(mover, square),
            Portable.flips(board, square).count_ones() as i32
        );
    }
}

#[test]
fn this_processors_kernel_multiplies_as_the_portable_one_does() {
    let mut dice = SeededDice::new(2);
    for _ in 0..200 {
        let mut numbers = || std::array::from_fn(|_| (dice.roll() as i16).max(-i16::MAX));
        let (these, those) = (numbers(), numbers());
        let fractions = Portable.fractions(these, those);
        assert_eq!(
            with_kernel!(kernel => kernel.fractions(these, those)),
            fractions
        );
        let (sums, pair) = (fractions.map(i32::from), [these[0], those[0]]);
        let weights = &std::array::from_fn(|lane| [those[lane], these[lane]]);
        assert_eq!(
            with_kernel!(kernel => kernel.plus_products(sums, pair, weights)),
            Portable.plus_products(sums, pair, weights)
        );
    }
}
