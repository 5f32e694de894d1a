use asobiba_rules::othello::Position;
use asobiba_rules::tic_tac_toe::TicTacToe;
use proptest::prelude::*;

use super::*;

fn acts(list: &[(u16, Deed)]) -> Vec<Act> {
    list.iter()
        .map(|(step, deed)| Act {
            step: *step,
            deed: deed.clone(),
        })
        .collect()
}

fn mark(cell: u8) -> Deed {
    Deed::Move(vec![cell], 0)
}

fn course(first: &[(u16, Deed)], second: &[(u16, Deed)]) -> Option<Course<TicTacToe>> {
    Course::of([&acts(first), &acts(second)], Some(Pace::USUAL[0]))
}

#[test]
fn a_signed_act_that_breaks_a_rule_spoils_the_whole() {
    let first = [(0, mark(4)), (1, Deed::Offer(Offer::TakeBack))];
    assert_eq!(course(&first, &[(1, mark(0))]).unwrap().moves.len(), 2);
    assert_eq!(
        course(&first, &[(1, Deed::Accept(1))]).unwrap().moves.len(),
        0
    );
    let illegal: [(&str, &[(u16, Deed)]); 14] = [
        ("a taken cell", &[(1, mark(4))]),
        ("no cell", &[(1, mark(9))]),
        ("two cells", &[(1, Deed::Move(vec![0, 1], 0))]),
        ("for the other side", &[(0, mark(0))]),
        ("twice running", &[(1, mark(0)), (2, mark(1))]),
        ("twice at once", &[(1, mark(0)), (1, mark(1))]),
        ("in the future", &[(7, Deed::Resign)]),
        ("in the past", &[(1, mark(0)), (0, Deed::Resign)]),
        ("after resigning", &[(1, Deed::Resign), (1, mark(0))]),
        ("accepting a move", &[(1, Deed::Accept(0))]),
        ("accepting nothing", &[(1, Deed::Accept(2))]),
        ("accepting too late", &[(1, mark(0)), (2, Deed::Accept(1))]),
        (
            "answering twice",
            &[(1, Deed::Decline(1)), (1, Deed::Accept(1))],
        ),
        (
            "going back on a take-back",
            &[(1, Deed::Accept(1)), (1, mark(0))],
        ),
    ];
    for (fault, second) in illegal {
        assert!(course(&first, second).is_none(), "{fault}");
    }
    assert!(
        course(
            &first,
            &vec![(1, Deed::Offer(Offer::Draw)); MOST_QUESTIONS + 1]
        )
        .is_none()
    );
}

#[test]
fn a_move_cant_take_more_time_than_was_left() {
    let second = |tenths| {
        course(
            &[
                (0, Deed::StartClock),
                (0, mark(4)),
                (2, Deed::Move(vec![1], tenths)),
            ],
            &[(1, mark(0))],
        )
    };
    assert_eq!(second(600).unwrap().left, Some([1000, 60_000]));
    assert!(second(601).is_none() && second(u32::MAX).is_none());
}

#[test]
fn a_claim_holds_only_against_a_running_clock() {
    let stop = |first: &[_], second: &[_]| course(first, second).unwrap().stop;
    let (started, claim) = (
        [(0, Deed::StartClock), (0, mark(4))],
        [(1, mark(0)), (2, Deed::Claim)],
    );
    assert_eq!(stop(&started, &claim), Some(Stop::OutOfTime(Side::First)));
    assert_eq!(stop(&started[1..], &claim), None);
    for step in [1, 2] {
        assert_eq!(
            stop(
                &[&started[..], &[(step, Deed::Claim)]].concat(),
                &claim[..1]
            ),
            None
        );
    }
}

fn any_acts() -> impl Strategy<Value = Vec<Act>> {
    let deed = prop_oneof![
        (prop::sample::select(&[37, 43, 18, 19, 99][..]), 0..700u32)
            .prop_map(|(cell, tenths)| Deed::Move(vec![cell], tenths)),
        (0..4u16).prop_flat_map(|place| prop::sample::select(vec![
            Deed::Accept(place),
            Deed::Decline(place),
            Deed::Object(place)
        ])),
        prop::sample::select(vec![
            Deed::Offer(Offer::Draw),
            Deed::Offer(Offer::TakeBack),
            Deed::Resign,
            Deed::RunOut,
            Deed::Claim,
            Deed::StartClock
        ]),
    ];
    let step = prop_oneof![9 => 0..3u16, 1 => Just(u16::MAX)];
    prop::collection::vec(
        (step, deed).prop_map(|(step, deed)| Act { step, deed }),
        0..5,
    )
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 5000, rng_seed: prop::test_runner::RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn whatever_is_signed_gives_a_legal_game_or_none(first in any_acts(), second in any_acts()) {
        if let Some(course) = Course::<Position>::of([&first, &second], Some(Pace::USUAL[0])) {
            let mut game = Position::with_friend(Side::First, None);
            game.replay(course.moves.iter().copied());
            prop_assert_eq!(game.state(), course.state());
        }
    }
}
