use asobiba_rules::othello::{Colour, Judgement, Opening, deciding_move};

use super::play;

fn name(transcript: &str) -> Option<&'static str> {
    Opening::of(play(transcript).moves()).map(|opening| opening.english)
}

#[test]
fn an_opening_is_named_in_all_four_symmetries() {
    for moves in ["f5d6c3d3c4", "e6f4c3c4d3", "c4e3f6e6f5", "d3c5f6f5e6"] {
        assert_eq!(name(moves), Some("Tiger"), "{moves}");
    }
}

#[test]
fn the_last_named_position_gives_the_name() {
    assert_eq!(name("f5"), None);
    assert_eq!(name("f5d6c3"), Some("Perpendicular"));
    assert_eq!(name("f5d6c3d3c4f4f6"), Some("Stephenson"));
    assert_eq!(name("f5d6c3d3c4f4f6g5e3"), Some("No-Kung"));
}

#[test]
fn every_listed_opening_is_legal_and_has_its_own_position() {
    for line in include_str!("../../../src/othello/openings.txt").lines() {
        let fields: Vec<_> = line.split('|').collect();
        assert_eq!(name(fields[0]), Some(fields[1]));
    }
}

/// Black moves first; each pair is the best score and the played one.
fn judged(scores: &[(i8, i8)]) -> Vec<Judgement> {
    let movers = [Colour::Black, Colour::White].into_iter().cycle();
    let judge = |(&(best_score, played_score), mover)| Judgement {
        mover,
        best: "a1".parse().unwrap(),
        best_score,
        played_score,
        exact: true,
    };
    scores.iter().zip(movers).map(judge).collect()
}

#[test]
fn the_deciding_move_is_the_last_to_change_the_result() {
    assert_eq!(
        deciding_move(&judged(&[(2, -20), (20, -2), (2, -2), (2, 2), (-2, -40)])),
        Some(2)
    );
    assert_eq!(
        deciding_move(&judged(&[(4, 4), (-4, -4), (4, 0), (0, 0)])),
        Some(2)
    );
    assert_eq!(
        deciding_move(&judged(&[(2, 2), (-2, -10), (10, 10), (-10, -12)])),
        Some(1)
    );
    assert_eq!(deciding_move(&judged(&[(0, 0), (0, 0)])), None);
}

#[test]
fn a_small_slip_in_an_estimate_decides_nothing() {
    let mut game = judged(&[(0, -2), (2, 2), (-2, -12), (12, 12)]);
    assert_eq!(deciding_move(&game), Some(0));
    game[0].exact = false;
    assert_eq!(deciding_move(&game), Some(2));
}

#[test]
fn the_widest_swing_is_counted_whole() {
    let game = judged(&[(64, -64), (64, -64)]);
    assert_eq!(
        (game[0].loss(), game[0].black_lead(), game[1].black_lead()),
        (128, -64, 64)
    );
}
