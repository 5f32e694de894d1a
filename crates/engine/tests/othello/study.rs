use std::cell::RefCell;

use asobiba_engine::othello::Effort;
use asobiba_protocol::othello::{Search, Task, Verdict};
use asobiba_rules::othello::Position;
use asobiba_rules::{Game, SeededDice};

use crate::support::{any_of, ask, end_of_line, engine, minimax, random_position};

#[test]
fn analysis_proves_every_move_and_never_calls_a_guess_exact() {
    let (mut engine, mut dice) = (engine(), SeededDice::new(5));
    for empties in (2..=9).cycle().take(40) {
        let (position, reports) = (
            random_position(empties, &mut dice),
            RefCell::new(Vec::<Verdict>::new()),
        );
        let search = Search {
            position,
            task: Task::Analyse,
        };
        let verdict = engine.answer(search, &|| 0.0, &|partial| {
            reports.borrow_mut().push(partial.clone())
        });
        assert_eq!(
            verdict.moves.iter().filter(|scored| scored.exact).count(),
            position.legal_moves().count()
        );
        for partial in reports.take().iter().chain([&verdict]) {
            for scored in partial.moves.iter().filter(|scored| scored.exact) {
                assert_eq!(scored.score, minimax(position, scored.square), "{position}");
            }
            assert!(!partial.moves[0].exact || partial.moves[0].score == verdict.moves[0].score);
            assert_ne!(end_of_line(position, &partial.line), position);
        }
    }
}

#[test]
fn a_reviews_last_18_moves_are_the_solvers() {
    let (mut engine, mut dice) = (engine(), SeededDice::new(6));
    for empties in 4..=18 {
        let position = random_position(empties, &mut dice);
        let played = any_of(position.legal_moves(), &mut dice).unwrap();
        let review = ask(&mut engine, position, Task::Review { played });
        let mut solve =
            |position| engine.best_move(&position, Effort::EXACT, &|| 0.0).moves[0].score;
        let next = position.play(played).unwrap();
        let after = solve(next)
            * if next.turn() == position.turn() {
                1
            } else {
                -1
            };
        let judged = review.moves.last().unwrap();
        assert_eq!(
            (review.moves[0].score, judged.square, judged.score),
            (solve(position), played, after)
        );
        assert!(review.moves.iter().all(|scored| scored.exact));
    }
}

#[test]
fn play_and_review_agree_at_equal_effort() {
    let (mut engine, mut position) = (engine(), random_position(40, &mut SeededDice::new(7)));
    while position.outcome().is_none() {
        let hint = ask(&mut engine, position, Task::Hint).moves[0];
        assert_eq!(
            ask(
                &mut engine,
                position,
                Task::Review {
                    played: hint.square
                }
            )
            .moves,
            [hint]
        );
        position = position.play(hint.square).unwrap();
    }
    assert_eq!(
        ask(&mut engine, position, Task::Analyse),
        Verdict::default()
    );
}

#[test]
fn a_wipe_out_is_seen_and_scored_64() {
    let moves = ["d3", "c3", "b3", "d2", "e1", "d6", "d7", "e3"].map(|name| name.parse().unwrap());
    let best = ask(
        &mut engine(),
        end_of_line(Position::START, &moves),
        Task::Hint,
    )
    .moves[0];
    assert_eq!((best.square.to_string().as_str(), best.score), ("f4", 64));
}
