use std::cell::Cell;

use asobiba_engine::othello::Engine;
use asobiba_protocol::othello_study::{Basis, Probe, Reach, Scope, Survey};
use asobiba_rules::SeededDice;
use asobiba_rules::othello::Position;

use crate::support::{any_of, engine, minimax, random_position};

pub fn probe(engine: &mut Engine, position: Position, scope: Scope, reach: Reach) -> Survey {
    engine.probe(
        Probe {
            position,
            scope,
            reach,
        },
        &|| false,
        &|_| {},
    )
}

/// One engine answers them all, so that each builds on a table that the others have filled, over several wipes.
#[test]
fn proofs_of_any_scope_are_minimaxs() {
    let (mut engine, mut dice) = (engine(), SeededDice::new(12));
    for empties in (2..=9).cycle().take(160) {
        let position = random_position(empties, &mut dice);
        let mut truths: Vec<_> = position
            .legal_moves()
            .map(|square| minimax(position, square))
            .collect();
        truths.sort_by_key(|truth| -truth);
        let any = any_of(position.legal_moves(), &mut dice).unwrap();
        probe(&mut engine, position, Scope::All, Reach::Depth(2));
        for (scope, expected) in [
            (Scope::Only(any), &[minimax(position, any)][..]),
            (Scope::Best(2), &truths[..truths.len().min(2)]),
            (Scope::All, &truths),
        ] {
            let found = probe(&mut engine, position, scope, Reach::Proof).moves;
            assert_eq!(
                Vec::from_iter(found.iter().map(|score| score.discs)),
                expected,
                "{position}"
            );
            assert!(found.iter().all(|score| score.basis == Basis::Proven
                && score.discs == minimax(position, score.square)));
        }
    }
}

#[test]
fn a_probe_that_is_stopped_gives_its_last_whole_stage_and_no_proof() {
    let position = random_position(30, &mut SeededDice::new(13));
    let (checks, last) = (Cell::new(0), Cell::new(Survey::default()));
    let question = Probe {
        position,
        scope: Scope::Best(3),
        reach: Reach::Proof,
    };
    let survey = engine().probe(
        question,
        &|| checks.replace(checks.get() + 1) > 20,
        &|stage| last.set(stage.clone()),
    );
    assert_eq!(survey, last.take());
    assert_eq!(survey.moves.len(), 3);
    assert!(
        survey
            .moves
            .iter()
            .all(|score| matches!(score.basis, Basis::Depth(..18)))
    );
}

#[test]
fn odd_and_even_depths_agree_on_average() {
    let (mut engine, mut dice) = (engine(), SeededDice::new(14));
    let mut rise = |empties| {
        let position = random_position(empties, &mut dice);
        let mut score = |depth| {
            probe(&mut engine, position, Scope::Best(1), Reach::Depth(depth)).moves[0].discs
        };
        let even = score(6);
        f64::from(score(7) - even)
    };
    let lean = (30..50).cycle().take(200).map(&mut rise).sum::<f64>() / 200.0;
    assert!(lean.abs() < 0.6, "{lean}");
}
