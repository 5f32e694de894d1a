use std::collections::BTreeSet;

use asobiba_play::bingo::guest::{self, GuestCards};
use asobiba_play::bingo::hand::{self, Hand};
use asobiba_play::bingo::{MarkedCell, Marking};
use asobiba_play::{Driver, Model};
use asobiba_rules::bingo::{Face, Pattern, Standing};
use proptest::prelude::*;
use proptest::sample::select;

use super::{any_set, party};
use crate::support::{Device, seeded};

pub fn open_hand(device: &mut Device) -> Driver<Hand> {
    let fresh = Hand::deal(&mut device.world.dice);
    device.open("", fresh)
}

fn open_card_12(device: &mut Device) -> Driver<GuestCards> {
    let set = party(12).set;
    device.open(&GuestCards::save_name(&set, 12), GuestCards::new(&set, 12))
}

fn toggle(tapped: &mut BTreeSet<usize>, cell: usize) {
    if !tapped.remove(&cell) {
        tapped.insert(cell);
    }
}

fn assert_marked(marking: Marking, tapped: &BTreeSet<usize>) {
    for (index, (ball, cell)) in marking.cells().enumerate() {
        let marked = matches!(cell, MarkedCell::Marked | MarkedCell::Winning);
        assert_eq!(
            marked,
            ball == Face::FREE || tapped.contains(&index),
            "{index}"
        );
    }
}

fn hand_action() -> impl Strategy<Value = hand::Action> {
    prop_oneof![30 => (0..40usize).prop_map(hand::Action::Toggle), 10 => Just(hand::Action::Call), 1 => Just(hand::Action::NewCard)]
}

fn guest_action(card: u32) -> impl Strategy<Value = guest::Action> {
    prop_oneof![
        30 => (0..40usize).prop_map(move |cell| guest::Action::Toggle { card, cell }),
        2 => select(&[Pattern::Line, Pattern::TwoLines, Pattern::Full]).prop_map(|pattern| guest::Action::Open(Some(pattern.into()))),
        1 => Just(guest::Action::Clear),
    ]
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn the_single_card_is_saved_with_every_mark(seed: u64, actions in prop::collection::vec(hand_action(), 100)) {
        let mut device = Device::new(seed);
        let (mut hand, mut tapped) = (open_hand(&mut device), BTreeSet::new());
        for action in actions {
            device.send(&mut hand, action);
            match action {
                hand::Action::Toggle(cell) => toggle(&mut tapped, cell),
                hand::Action::NewCard => tapped.clear(),
                hand::Action::Call => {}
            }
            device.assert_saved("", &hand);
            assert_marked(hand.model().marking(), &tapped);
        }
    }

    #[test]
    fn a_guests_card_is_saved_with_every_mark(
        set in any_set(),
        (number, actions) in (1..50u32).prop_flat_map(|card| (Just(card), prop::collection::vec(guest_action(card), 100))),
    ) {
        let (mut device, name) = (Device::new(1), GuestCards::save_name(&set, number));
        let (mut card, mut tapped) = (device.open(&name, GuestCards::new(&set, number)), BTreeSet::new());
        prop_assert_eq!(card.model().markings()[0].1.face, set.faces(50)[number as usize - 1]);
        for action in actions {
            device.send(&mut card, action);
            match action {
                guest::Action::Toggle { cell, .. } => toggle(&mut tapped, cell),
                guest::Action::Clear => tapped.clear(),
                guest::Action::Open(Some(pattern)) => prop_assert_eq!(card.model().markings()[0].1.pattern, pattern),
                _ => unreachable!(),
            }
            device.assert_saved(&name, &card);
            assert_marked(card.model().markings()[0].1, &tapped);
        }
    }
}

#[test]
fn a_marked_card_can_be_brought_back_after_two_new_ones() {
    let mut device = Device::new(1);
    let mut hand = open_hand(&mut device);
    device.send(&mut hand, hand::Action::Toggle(0));
    let marked = hand.model().saved();
    device.send(&mut hand, hand::Action::NewCard);
    device.send(&mut hand, hand::Action::NewCard);
    device.bring_back(&mut hand);
    assert_eq!(hand.model().saved(), marked);
}

#[test]
fn cleared_marks_can_be_brought_back_until_the_next_mark() {
    let mut device = Device::new(1);
    let mut card = open_card_12(&mut device);
    device.send(&mut card, guest::Action::Toggle { card: 12, cell: 0 });
    let marked = card.model().saved();
    device.send(&mut card, guest::Action::Clear);
    device.send(&mut card, guest::Action::Clear);
    device.bring_back(&mut card);
    assert_eq!(card.model().saved(), marked);
    device.send(&mut card, guest::Action::Clear);
    device.send(&mut card, guest::Action::Toggle { card: 12, cell: 1 });
    assert!(!card.can_bring_back(&device.store));
}

#[test]
fn an_import_never_displaces_a_marked_card() {
    let (mut here, mut there) = (Device::new(1), Device::new(2));
    let (mut ours, mut theirs) = (open_hand(&mut here), open_hand(&mut there));
    here.send(&mut ours, hand::Action::Toggle(0));
    there.send(&mut theirs, hand::Action::Toggle(0));
    there.send(&mut theirs, hand::Action::Toggle(1));
    here.import_from(&there);
    assert_eq!(open_hand(&mut here).model(), ours.model());
}

#[test]
fn released_marks_open_and_an_import_only_adds_to_them() {
    let (mut here, mut there) = (Device::new(1), Device::new(2));
    for device in [&mut here, &mut there] {
        device.plant(
            "bingo-marks:PARTY-12",
            1,
            5,
            r#"{"cells":1048593,"pattern":"corners"}"#,
        );
    }
    let marking = open_card_12(&mut here).model().markings()[0].1;
    assert_eq!(marking.standing(), Some(Standing::Reach));
    assert_eq!(marking.cells().last(), Some((74, MarkedCell::Needed)));

    let mut theirs = open_card_12(&mut there);
    there.send(&mut theirs, guest::Action::Toggle { card: 12, cell: 24 });
    there.import_from(&here);
    here.import_from(&there);
    for device in [&mut here, &mut there] {
        let marking = open_card_12(device).model().markings()[0].1;
        assert_eq!(marking.cells().last(), Some((74, MarkedCell::Winning)));
    }
}
