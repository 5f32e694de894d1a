use std::collections::HashSet;

use asobiba_engine::othello::Book;
use asobiba_protocol::othello::Task;
use asobiba_protocol::othello_study::{Basis, Reach, Scope};
use asobiba_rules::Game;
use asobiba_rules::othello::{Opening, Position, Square};

use crate::probes::probe;
use crate::support::{BOOK, ask, end_of_line, engine};

fn after(moves: &str) -> Position {
    let squares: Vec<_> = moves.split(' ').map(|name| name.parse().unwrap()).collect();
    end_of_line(Position::START, &squares)
}

fn discs(book: &Book, position: Position) -> Vec<i8> {
    book.scores(&position)
        .iter()
        .map(|score| score.discs)
        .collect()
}

#[test]
fn every_named_opening_is_scored_to_its_end_and_a_move_is_worth_what_it_leads_to() {
    let book = Book::read(BOOK).unwrap();
    assert!(BOOK.len() <= 200_000);
    for (opening, moves) in Opening::all() {
        let mut position = Position::START;
        for square in moves {
            let score = book
                .scores(&position)
                .into_iter()
                .find(|score| score.square == square);
            position = position.play(square).unwrap();
            assert_eq!(
                score.map(|score| -score.discs),
                Some(discs(&book, position)[0]),
                "{}",
                opening.english
            );
        }
    }
}

#[test]
fn a_position_is_found_in_any_symmetry_and_by_any_order() {
    let book = Book::read(BOOK).unwrap();
    let position = after("f5 d6 c3 d3 c4");
    assert_eq!(
        discs(&book, after("f5 d6 c4 d3 c3")),
        discs(&book, position)
    );
    for symmetry in 0..8 {
        let turned = |square: Square| {
            let index = square.index() ^ [0, 7, 56, 63][symmetry % 4];
            Square::from_index(if symmetry < 4 {
                index
            } else {
                index % 8 * 8 + index / 8
            })
            .unwrap()
        };
        let image = Position::from_fn(position.turn(), |square| position.at(turned(square)));
        let found: HashSet<_> = book
            .scores(&image)
            .iter()
            .map(|score| (turned(score.square), score.discs))
            .collect();
        assert!(!found.is_empty());
        assert_eq!(
            found,
            book.scores(&position)
                .iter()
                .map(|score| (score.square, score.discs))
                .collect()
        );
    }
}

#[test]
fn there_are_a_thousand_starts_that_a_search_finds_balanced_too() {
    let (starts, mut engine) = (Book::read(BOOK).unwrap().balanced_starts(), engine());
    let positions: HashSet<_> = starts
        .iter()
        .map(|line| end_of_line(Position::START, line))
        .collect();
    assert!(positions.len() >= 1000 && starts.iter().all(|line| line.len() == 8));
    for line in starts.iter().step_by(40) {
        let position = end_of_line(Position::START, line);
        assert!(
            probe(&mut engine, position, Scope::Best(1), Reach::Depth(9)).moves[0]
                .discs
                .abs()
                <= 5,
            "{position}"
        );
    }
}

#[test]
fn strong_levels_vary_within_the_book_and_hints_and_probes_use_it() {
    let (book, mut engine) = (Book::read(BOOK).unwrap(), engine());
    engine.set_book(book.clone());
    let mut openings = HashSet::new();
    for seed in 0..30 {
        let mut position = after("f5");
        for _ in 0..7 {
            let chosen = ask(
                &mut engine,
                position,
                Task::Play {
                    level: 8 + seed as u8 % 3,
                    seed,
                    milliseconds: None,
                },
            )
            .moves[0];
            if let Some(best) = discs(&book, position).first() {
                // Half discs round away from zero, so +½ and −2½ show as 4 apart.
                let rounding = i8::from(*best > 0 && chosen.discs < 0);
                assert_eq!(engine.nodes(), 0);
                assert!(best - chosen.discs <= 3 + rounding);
            }
            position = position.play(chosen.square).unwrap();
        }
        openings.insert(position);
    }
    assert!(openings.len() >= 12, "{}", openings.len());

    let position = after("f5 d6 c3");
    assert_eq!(
        ask(&mut engine, position, Task::Hint).moves[0].discs,
        discs(&book, position)[0]
    );
    let all = probe(&mut engine, position, Scope::All, Reach::Depth(4)).moves;
    assert_eq!(
        (all.len(), all[0].basis),
        (position.legal_moves().count(), Basis::Book)
    );
}

#[test]
fn a_book_grows_alike_on_any_number_of_threads_and_through_its_file() {
    let (mut straight, mut resumed) = (Book::default(), Book::default());
    let (mut one, mut three) = ([engine()], [engine(), engine(), engine()]);
    for _ in 0..4 {
        straight.grow(100, 2, &mut one);
        resumed.grow(100, 2, &mut three);
        resumed = Book::read(&resumed.to_file()).unwrap();
    }
    assert_eq!((resumed.positions(), resumed.depth()), (400, Some(2)));
    assert!(straight.to_file() == resumed.to_file());
}

#[test]
fn a_full_book_grows_by_lines_that_give_little_away() {
    let mut book = Book::read(BOOK).unwrap();
    let before = book.positions();
    book.grow(20, 2, &mut [engine()]);
    assert_eq!(
        Book::read(&book.to_file()).unwrap().positions(),
        before + 20
    );
    assert!(Book::read(&BOOK[..BOOK.len() - 1]).is_err());
}

/// The release that wrote version 1 grew the file with `book --positions 30 --depth 2`.
#[test]
fn a_file_of_version_1_still_opens() {
    let book = Book::read(include_bytes!("version-1.book")).unwrap();
    assert_eq!((book.positions(), book.depth()), (30, None));
    assert_eq!(book.scores(&Position::START).len(), 4);
}
