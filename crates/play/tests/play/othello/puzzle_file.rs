//! The shipped puzzles.

use std::collections::HashSet;

use asobiba_play::calendar::{FIRST_DAY, read_date, weekday};
use asobiba_play::othello::school::{Lessons, Puzzle, Puzzles, puzzle_of_day};
use asobiba_protocol::othello_study::{Basis, Probe, Reach, Scope};
use asobiba_rules::othello::Colour;
use asobiba_rules::{Dice, SeededDice};

use super::engine::{minimax, survey};

const FILE: &str = include_str!("../../../../../content/puzzles.txt");

pub fn puzzles() -> Puzzles {
    FILE.parse().unwrap()
}

/// Each with its answer as the file has it, like `g1:+4`.
fn answered() -> Vec<(Puzzle, &'static str)> {
    let puzzles = puzzles();
    let answers = FILE.lines().map(|line| line.split("; ").nth(1).unwrap());
    (1..)
        .map_while(|number| puzzles.get(number))
        .zip(answers)
        .collect()
}

#[test]
fn each_is_different_and_shows_a_theme_and_each_lesson_has_plenty() {
    let all = Vec::from_iter(answered().into_iter().map(|(puzzle, _)| puzzle));
    assert_eq!(
        HashSet::<_>::from_iter(all.iter().map(|puzzle| puzzle.position)).len(),
        FILE.lines().count()
    );
    assert!(all.iter().filter(|puzzle| !puzzle.is_endgame()).count() >= 1000);
    let themes = Vec::from_iter(all.iter().map(Puzzle::themes));
    assert!(themes.iter().all(|themes| !themes.is_empty()));
    let Lessons(lessons) = include_str!("../../../../../content/lessons.json")
        .parse()
        .unwrap();
    for lesson in lessons {
        let count = themes
            .iter()
            .filter(|themes| themes.contains(&lesson.theme().unwrap()))
            .count();
        assert!(count >= 100, "{}: {count}", lesson.id);
    }
}

#[test]
fn a_search_at_another_depth_agrees_on_a_sample_of_the_midgames() {
    for (puzzle, _) in answered()
        .into_iter()
        .filter(|(puzzle, _)| !puzzle.is_endgame())
        .step_by(20)
    {
        let moves = survey(Probe {
            position: puzzle.position,
            scope: Scope::Best(2),
            reach: Reach::Search(12),
        })
        .moves;
        assert!(
            moves[0].square == puzzle.answer && moves[0].discs - moves[1].discs >= 3,
            "{}: {moves:?}",
            puzzle.number
        );
    }
}

#[test]
fn the_solver_proves_that_each_endgame_has_one_winning_move() {
    let mut all = answered();
    all.retain(|(puzzle, _)| puzzle.is_endgame());
    assert!(all.len() >= 2100);
    for (
        Puzzle {
            number, position, ..
        },
        answer,
    ) in all
    {
        assert!(
            (4..=16).contains(&position.empties()) && position.turn() == Colour::Black,
            "{number}"
        );
        let moves = survey(Probe {
            position,
            scope: Scope::Best(2),
            reach: Reach::Proof,
        })
        .moves;
        assert_eq!(
            format!("{}:{:+}", moves[0].square, moves[0].discs),
            answer,
            "{number}"
        );
        assert!(moves[0].discs > 0 && moves[1].discs <= 0, "{number}");
        assert!(
            moves.iter().all(|score| score.basis == Basis::Proven),
            "{number}"
        );
    }
}

#[test]
fn minimax_agrees_on_a_sample_of_the_small_ones() {
    let mut small = answered();
    small.retain(|(puzzle, _)| puzzle.position.empties() <= 8);
    SeededDice::new(2026).shuffle(&mut small);
    for (
        Puzzle {
            number, position, ..
        },
        answer,
    ) in &small[..200]
    {
        let leads = position
            .legal_moves()
            .map(|square| (square, minimax(*position, square)));
        let wins = leads
            .filter(|&(_, lead)| lead > 0)
            .map(|(square, lead)| format!("{square}:{lead:+}"));
        assert_eq!(Vec::from_iter(wins), [*answer], "{number}");
    }
}

#[test]
fn released_puzzles_and_their_dates_never_change() {
    let hash = |hash: u64, byte| (hash * 131 + u64::from(byte)) % 999_999_999_989;
    assert_eq!(
        FILE.lines().take(2100).flat_map(str::bytes).fold(0, hash),
        521_228_982_766
    );
    let dates = [
        "2026-01-01",
        "2026-12-25",
        "2026-12-27",
        "2026-12-28",
        "2040-02-29",
    ];
    assert_eq!(
        dates.map(|date| puzzle_of_day(read_date(date).unwrap())),
        [1306, 1748, 1750, 435, 2054]
    );
}

#[test]
fn each_day_is_harder_than_the_last_until_monday_and_none_repeats_for_five_years() {
    let (puzzles, days) = (puzzles(), FIRST_DAY..FIRST_DAY + 2100);
    let rating = |day| puzzles.get(puzzle_of_day(day)).unwrap().rating;
    for day in days.clone() {
        assert_eq!(rating(day) > rating(day - 1), weekday(day) > 0, "{day}");
    }
    assert_eq!(
        HashSet::<usize>::from_iter(days.map(puzzle_of_day)).len(),
        2100
    );
}
