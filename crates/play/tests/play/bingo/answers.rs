//! Calls that have several answers.

use std::collections::BTreeSet;

use asobiba_engine::bingo::Wait;
use asobiba_play::Driver;
use asobiba_play::bingo::broadcast::{Act, REVEAL_MS};
use asobiba_play::bingo::caller::{Action, CallFault, Caller};
use asobiba_play::bingo::guest::{self, GuestCards};
use asobiba_play::bingo::host::{self, Pairing, ReadyList};
use asobiba_play::bingo::{Finding, Pack};
use asobiba_play::text::joined;
use asobiba_rules::SeededDice;
use asobiba_rules::bingo::{Ball, Face, Pattern, Standing, Win};

use super::UNICODE;
use super::caller::open_caller;
use super::lists::{as_pairs, draft};
use crate::support::Device;

/// Products are called, and the cards hold such as `6 × 8`.
fn tables() -> Pack {
    let actions = [
        host::Action::SetCards("200".into()),
        host::Action::OpenReadyList(ReadyList::TimesTables),
        host::Action::SetPairing(Pairing::AnswerFirst),
    ];
    draft(actions).pack().unwrap()
}

fn ball(left: Ball, right: Ball) -> Ball {
    (left - 1) * 9 + right
}

fn product(ball: Ball) -> Ball {
    ((ball - 1) / 9 + 1) * ((ball - 1) % 9 + 1)
}

fn heard(caller: &Caller) -> Vec<Ball> {
    let calls = caller.round().calls().iter();
    calls
        .map(|&ball| caller.words_for(ball).parse().unwrap())
        .collect()
}

/// As a child who knows the tables would judge it.
fn has_line(face: &Face, heard: &[Ball]) -> bool {
    let lines = ["012", "345", "678", "036", "147", "258", "048", "246"];
    let is_marked = |cell: u8| heard.contains(&product(face.cells()[usize::from(cell - b'0')]));
    lines.iter().any(|line| line.bytes().all(is_marked))
}

fn play_out(device: &mut Device, caller: &mut Driver<Caller>) {
    while !caller.model().is_cage_empty() {
        device.send(caller, Action::Draw);
    }
}

#[test]
fn every_verdict_and_count_agrees_with_the_times_tables_and_no_product_comes_twice() {
    let (pack, mut device) = (tables(), Device::new(1));
    let (faces, mut caller) = (pack.faces(), open_caller(&mut device, &pack));
    while !caller.model().is_cage_empty() {
        device.send(&mut caller, Action::Draw);
        device.send(&mut caller, Action::ShowAnswer);
        let heard = heard(caller.model());
        let findings = faces.iter().map(|face| {
            let one_more = |&ball: &Ball| has_line(face, &[&heard[..], &[product(ball)]].concat());
            (has_line(face, &heard), face.cells().iter().any(one_more))
        });
        let (mut at_bingo, mut at_reach) = (0, 0);
        for (card, (has_won, is_near)) in (1..).zip(findings) {
            at_bingo += usize::from(has_won);
            at_reach += usize::from(is_near && !has_won);
            if card <= 20 {
                device.send(&mut caller, Action::Check(card));
                let verdict = caller.model().verdict().unwrap();
                assert_eq!(
                    (verdict.has_won(), verdict.finding != Finding::FarOff),
                    (has_won, is_near)
                );
                let Act::Check(checked) = caller.model().act() else {
                    panic!("it is on show")
                };
                assert_eq!(
                    checked.revealed(&faces[0], verdict.marking.pattern, REVEAL_MS),
                    verdict.marking
                );
            }
        }
        assert_eq!(caller.model().for_the_host().state.at_reach, at_reach);
        assert_eq!(caller.model().every_win().len(), at_bingo);
        assert_eq!(caller.model().total_calls(), 36);
    }
    let heard = heard(caller.model());
    assert_eq!((heard.len(), BTreeSet::from_iter(&heard).len()), (36, 36));
}

#[test]
fn a_guest_who_marks_true_answers_is_told_what_the_caller_finds() {
    let (pack, mut device) = (tables(), Device::new(2));
    let (face, mut caller) = (pack.first_face(), open_caller(&mut device, &pack));
    let mut phone = device.open("guest", GuestCards::new(&pack.set, 1));
    while !caller.model().is_cage_empty() {
        device.send(&mut caller, Action::Draw);
        let call = heard(caller.model()).pop();
        for cell in (0..9).filter(|&cell| Some(product(face.cells()[cell])) == call) {
            device.send(&mut phone, guest::Action::Toggle { card: 1, cell });
        }
        device.send(&mut caller, Action::Check(1));
        let verdict = caller.model().verdict().unwrap();
        assert_eq!(phone.model().markings()[0].1, verdict.marking);
    }
    assert_eq!(
        phone.model().markings()[0].1.standing(),
        Some(Standing::Bingo)
    );
}

#[test]
fn a_call_is_answered_in_full_and_cannot_be_entered_or_corrected_in_again() {
    let mut device = Device::new(1);
    let mut caller = open_caller(&mut device, &tables());
    device.send(&mut caller, Action::Enter(ball(7, 7)));
    device.send(&mut caller, Action::Enter(ball(8, 6)));
    device.send(&mut caller, Action::ShowAnswer);
    assert_eq!(device.cues, [super::caller::speech("6 × 8, 8 × 6".into())]);

    let (name, wrong, right) = ("6 × 8".to_owned(), ball(7, 7), Some(ball(6, 8)));
    let typed = caller.model().read_call(&name, UNICODE);
    assert_eq!(typed, Err(CallFault::Repeat { name, call: 2 }));
    device.send(&mut caller, Action::Enter(ball(6, 8)));
    device.send(&mut caller, Action::Correct { wrong, right });
    assert_eq!(heard(caller.model()), [49, 48]);

    device.send(&mut caller, Action::TakeBack);
    device.send(&mut caller, Action::Enter(ball(6, 8)));
    play_out(&mut device, &mut caller);
    assert_eq!(heard(caller.model()).len(), 36);
}

#[test]
fn a_pasted_question_marks_both_its_answers_in_every_round() {
    let others = joined((1..=7).map(|n| format!("q{n}\ta{n}")), "\n");
    let list = format!("A pet?\tcat\nＡ pet？\tdog\nIt barks\tdog\n{others}");
    let mut device = Device::new(1);
    let mut caller = open_caller(&mut device, &as_pairs(list).pack().unwrap());
    let mut lengths = BTreeSet::new();
    for _round in 0..2 {
        device.send(&mut caller, Action::Enter(1));
        assert_eq!(caller.model().answers(1), ["cat", "dog"]);
        assert_eq!(caller.model().turns().of(2), Some(1));
        play_out(&mut device, &mut caller);
        let calls = caller.model().round().calls().iter();
        let asked = Vec::from_iter(calls.map(|&ball| caller.model().words_for(ball)));
        assert_eq!(
            asked.iter().filter(|words| words.contains("pet")).count(),
            1
        );
        lengths.insert(asked.len());
        device.send(&mut caller, Action::NextRound);
    }
    // One of the two rounds asks for the dog by its bark.
    assert_eq!(lengths, [8, 9].into());
}

#[test]
fn a_round_that_version_2_began_keeps_its_calls_and_dates_its_wins_truly() {
    let (pack, mut device) = (tables(), Device::new(1));
    let turned = |own: Ball| ball((own - 1) % 9 + 1, (own - 1) / 9 + 1);
    let has_twins = |face: &Face| {
        let row = &face.cells()[..3];
        let products = BTreeSet::from_iter(row.iter().map(|&own| product(own)));
        products.len() == 3 && row.iter().all(|&own| turned(own) != own)
    };
    let (card, face) = (1..)
        .zip(pack.faces())
        .find(|(_, face)| has_twins(face))
        .unwrap();
    // The row's products were each called twice, and only the second calls were counted.
    let row = &face.cells()[..3];
    let calls = Vec::from_iter(
        row.iter()
            .map(|&own| turned(own))
            .chain(row.iter().copied()),
    );
    let round = format!(
        r#"{{"round":"81;line;{};line:{card}:6"}}"#,
        joined(&calls, " ")
    );
    device.plant(&format!("bingo-round:{}", pack.set.id()), 2, 5, &round);

    let mut caller = open_caller(&mut device, &pack);
    device.send(&mut caller, Action::Check(card));
    let round = caller.model().round();
    assert_eq!(round.calls(), calls);
    assert_eq!(round.winners(round.pattern), [Win { card, call: 3 }]);
    assert_eq!(caller.model().total_calls(), 36 + 3);
    play_out(&mut device, &mut caller);
    let heard = heard(caller.model());
    assert_eq!((heard.len(), BTreeSet::from_iter(&heard).len()), (39, 36));
}

#[test]
fn the_forecast_counts_calls_and_not_cells() {
    let pack = tables();
    let (face, mut dice) = (pack.first_face(), SeededDice::new(1));
    let (key, goal) = (pack.answer_key(1), Pattern::Full.goal(&face));
    let [wait, _] = Wait::simulate(&key, &[face], &goal, 1, 4000, &mut dice).unwrap();
    // The last of k calls among 36 comes, on average, on call 37k / (k + 1).
    let needed = BTreeSet::from_iter(face.cells().iter().map(|&own| product(own))).len() as f64;
    assert!((wait.mean() - 37.0 * needed / (needed + 1.0)).abs() < 0.2);
}
