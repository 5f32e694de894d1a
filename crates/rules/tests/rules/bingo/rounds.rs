use asobiba_rules::bingo::{
    AnswerKey, BadCall, Deck, Face, Pattern, Round, Standing, Turns, Win, places,
};
use asobiba_rules::{Dice, SeededDice};
use proptest::prelude::*;

use crate::support::seeded;

fn first_card(deck: Deck) -> Face {
    deck.cards(&"test".parse().unwrap(), 1)[0]
}

fn key() -> AnswerKey {
    AnswerKey::plain(Deck::NUMBERS)
}

/// The patterns again, by rows and columns rather than bits.
fn wins(pattern: Pattern, face: &Face, calls: &[u16]) -> bool {
    let (side, last) = (face.width(), face.width() - 1);
    let marked = |row: usize, column: usize| {
        let ball = face.cells()[row * side + column];
        ball == 0 || calls.contains(&ball)
    };
    let whole = |cell: &dyn Fn(usize) -> bool| usize::from((0..side).all(cell));
    let rows: usize = (0..side).map(|row| whole(&|n| marked(row, n))).sum();
    let columns: usize = (0..side).map(|column| whole(&|n| marked(n, column))).sum();
    let diagonals = whole(&|n| marked(n, n)) + whole(&|n| marked(n, last - n));
    match pattern {
        Pattern::Line => rows + columns + diagonals >= 1,
        Pattern::TwoLines => rows + columns + diagonals >= 2,
        Pattern::Corners => {
            marked(0, 0) && marked(0, last) && marked(last, 0) && marked(last, last)
        }
        Pattern::X => diagonals == 2,
        Pattern::Full => rows == side,
    }
}

#[test]
fn a_ball_comes_out_once_unless_taken_back() {
    let mut round = Round::new(Deck::NUMBERS);
    assert_eq!(round.call(75), Ok(()));
    assert_eq!(round.call(75), Err(BadCall::Repeat));
    assert_eq!([round.call(0), round.call(76)], [Err(BadCall::Unknown); 2]);
    round.take_back();
    round.take_back();
    assert_eq!(round.call(75), Ok(()));
    assert_eq!(round.calls(), [75]);
}

#[test]
fn true_claims_are_kept_for_each_pattern_until_their_call_is_taken_back() {
    let (face, mut round) = (first_card(Deck::NUMBERS), Round::new(Deck::NUMBERS));
    for cell in [0, 1, 2, 3, 4, 20, 24] {
        round.call(face.cells()[cell]).unwrap();
    }
    for pattern in [
        Pattern::Line.into(),
        Pattern::Line.into(),
        Pattern::X.into(),
        Pattern::Corners.into(),
    ] {
        round.claim(pattern, 1, &face, &key());
    }
    assert_eq!(
        round.winners(Pattern::Line.into()),
        [Win { card: 1, call: 5 }]
    );
    assert_eq!(
        round.winners(Pattern::Corners.into()),
        [Win { card: 1, call: 7 }]
    );
    assert_eq!(round.winners(Pattern::X.into()), []);
    assert_eq!(round.to_string().parse(), Ok(round.clone()));
    round.take_back();
    assert_eq!(round.winners(Pattern::Corners.into()), []);
    assert_eq!(round.winners(Pattern::Line.into()).len(), 1);
}

#[test]
fn a_corrected_call_keeps_its_place_and_the_claims_follow_it() {
    let (face, mut round) = (first_card(Deck::NUMBERS), Round::new(Deck::NUMBERS));
    let [a, b, c, d, e, stray, other] = [0, 1, 2, 3, 4, 6, 7].map(|cell| face.cells()[cell]);
    for ball in [stray, a, b, c, d, e] {
        round.call(ball).unwrap();
    }
    round.claim(round.pattern, 1, &face, &key());
    let before = round.clone();
    assert_eq!(
        round.correct(stray, Some(a), |_| Some(face), &key()),
        Err(BadCall::Repeat)
    );
    assert_eq!(
        round.correct(stray, Some(76), |_| Some(face), &key()),
        Err(BadCall::Unknown)
    );
    assert_eq!(
        round.correct(other, None, |_| Some(face), &key()),
        Err(BadCall::Unknown)
    );
    assert_eq!(round, before);

    round
        .correct(stray, Some(other), |_| Some(face), &key())
        .unwrap();
    assert_eq!(round.calls(), [other, a, b, c, d, e]);
    assert_eq!(
        round.winners(Pattern::Line.into()),
        [Win { card: 1, call: 6 }]
    );
    round.correct(other, None, |_| Some(face), &key()).unwrap();
    assert_eq!(
        round.winners(Pattern::Line.into()),
        [Win { card: 1, call: 5 }]
    );
    round
        .correct(b, Some(stray), |_| Some(face), &key())
        .unwrap();
    assert_eq!(round.winners(Pattern::Line.into()), []);
}

#[test]
fn a_card_is_withdrawn_from_one_pattern_alone() {
    let mut round: Round = "75;x;1 2;line:3:2 line:4:2 x:3:2".parse().unwrap();
    round.withdraw(Pattern::Line.into(), 3);
    assert_eq!(round.to_string(), "75;x;1 2;line:4:2 x:3:2");
}

#[test]
fn winners_on_one_call_share_a_place() {
    let wins = [(8, 30), (5, 21), (9, 21), (2, 25)].map(|(card, call)| Win { card, call });
    let order: Vec<_> = places(&wins)
        .into_iter()
        .map(|place| (place.rank, place.cards))
        .collect();
    assert_eq!(order, [(1, vec![5, 9]), (3, vec![2]), (4, vec![8])]);
}

#[test]
fn an_impossible_round_is_refused() {
    assert!("75;x;1 2;line:3:2".parse::<Round>().is_ok());
    for bad in [
        "75;x;1 1;",
        "75;x;76;",
        "501;x;;",
        "75;y;;",
        "75;x;1;line:3:2",
        "75;x;1;line:0:1",
        "75;x;1",
    ] {
        assert!(bad.parse::<Round>().is_err(), "{bad}");
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn standing_and_winning_call_agree_with_the_patterns(seed: u64, kind in 0..4usize, pattern in 0..5usize) {
        let deck = [Ok(Deck::NUMBERS), Deck::words(3, 12), Deck::words(4, 20), Deck::words(5, 24)][kind].clone().unwrap();
        let (face, pattern) = (first_card(deck), Pattern::ALL[pattern]);
        let (goal, mut order) = (pattern.goal(&face), Vec::from_iter(1..=deck.balls()));
        SeededDice::new(seed).shuffle(&mut order);
        let won_on = (0..=order.len()).find(|&count| wins(pattern, &face, &order[..count])).unwrap();
        for count in 0..=order.len() {
            let (calls, turns) = (&order[..count], Turns::new(&order[..count]));
            let expected = if count >= won_on {
                Some(Standing::Bingo)
            } else {
                let finishes = |&ball: &u16| wins(pattern, &face, &[calls, &[ball]].concat());
                face.cells().iter().any(finishes).then_some(Standing::Reach)
            };
            prop_assert_eq!(goal.standing(face.marks(&turns)), expected);
            prop_assert_eq!(goal.won_on(&face, &turns), (count >= won_on).then_some(won_on as u16));
        }
    }
}
