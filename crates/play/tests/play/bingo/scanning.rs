//! Cards on phones, with no relay.

use std::collections::BTreeSet;

use asobiba_play::Driver;
use asobiba_play::bingo::caller::Action;
use asobiba_play::bingo::guest::{self, GuestCards};
use asobiba_play::bingo::typed::{Entrance, read_card, read_entrance, write_card};
use asobiba_play::bingo::{CardNumber, Design, Kind, RoomCode, Route, Set};
use asobiba_play::text::narrow;
use asobiba_rules::SeededDice;
use asobiba_rules::bingo::{Deck, scanned};

use super::caller::open_caller;
use super::party;
use crate::support::Device;

fn open(phone: &mut Device, link: &str) -> (CardNumber, Driver<GuestCards>) {
    let Ok(Route::Guest { set, card, .. }) = phone.try_link(link) else {
        panic!("{link} opens a card")
    };
    (
        card,
        phone.open(
            &GuestCards::save_name(&set, card),
            GuestCards::new(&set, card),
        ),
    )
}

#[test]
fn a_scan_deals_a_card_that_the_host_can_check_and_another_scan_only_brings_the_pattern() {
    let (mut host, mut phone) = (Device::new(1), Device::new(2));
    let mut caller = open_caller(&mut host, &party(30));
    let mut cards = BTreeSet::new();
    for pattern in ["full", "line"].map(|name| name.parse::<Design>().unwrap()) {
        host.send(&mut caller, Action::Choose(pattern));
        let (card, held) = open(
            &mut phone,
            &caller
                .model()
                .for_the_room()
                .guests_route()
                .unwrap()
                .to_string(),
        );
        host.send(
            &mut caller,
            Action::Check(
                read_card(&write_card(card), |text| text.replace('\u{a0}', " ")).unwrap(),
            ),
        );
        assert_eq!(
            caller.model().verdict().unwrap().marking,
            held.model().markings()[0].1
        );
        cards.insert(card);
    }
    assert!(cards.len() == 1 && caller.model().is_count_an_estimate());
}

/// Phones hold these, so they may never change.
#[test]
fn a_scanned_number_keeps_its_card() {
    assert_eq!(
        party(1).set.face(10_000_008).unwrap().cells()[..10],
        [12, 21, 41, 47, 62, 3, 18, 40, 54, 70]
    );
}

#[test]
fn a_mistyped_code_still_deals_the_card_that_the_host_checks() {
    let mistyped = Set {
        code: "PARTT".parse().unwrap(),
        ..party(1).set
    };
    assert_eq!(
        mistyped.face(10_000_019).unwrap(),
        party(1).set.face(10_000_019).unwrap()
    );
}

#[test]
fn the_code_that_is_read_out_carries_the_pattern() {
    let mut host = Device::new(1);
    let mut caller = open_caller(&mut host, &party(30));
    for pattern in ["heart", "full", "own-7", "line"].map(|name| name.parse::<Design>().unwrap()) {
        host.send(&mut caller, Action::Choose(pattern));
        let code = caller.model().for_the_room().code_to_read_out().unwrap();
        for typed in [
            code.clone(),
            code.to_lowercase().replace('-', " "),
            code.replace('-', "ー"),
        ] {
            assert_eq!(
                read_entrance(&typed, narrow),
                Some(Entrance::Set(party(1).set, pattern))
            );
        }
    }
}

#[test]
fn one_slip_in_a_scanned_number_is_never_another_card() {
    let mut dice = SeededDice::new(1);
    for card in (0..200).map(|_| scanned::pick(&mut dice)) {
        let digits = card.to_string().into_bytes();
        let changed = |change: &dyn Fn(&mut Vec<u8>)| {
            let mut digits = digits.clone();
            change(&mut digits);
            String::from_utf8(digits).unwrap().parse().unwrap()
        };
        let wrong =
            (0..80).map(|slip| changed(&|digits| digits[slip / 10] = b'0' + (slip % 10) as u8));
        let swapped = (0..7).map(|place| changed(&|digits| digits.swap(place, place + 1)));
        assert!(
            digits.len() == 8
                && wrong
                    .chain(swapped)
                    .all(|other| scanned::holds(other) == (other == card))
        );
    }
}

#[test]
fn the_chance_of_a_shared_card_agrees_with_counting() {
    let (deck, mut dice) = (Deck::words(3, 9).unwrap(), SeededDice::new(1));
    let has_twins = |_: &u32| {
        BTreeSet::from_iter(
            (0..600).map(|_| deck.card(&party(1).set.code, scanned::pick(&mut dice))),
        )
        .len()
            < 600
    };
    let share = (0..600).filter(has_twins).count() as f64 / 600.0;
    // Within three standard deviations.
    assert!((share - deck.chance_of_twins(600)).abs() < 0.06, "{share}");
    assert!((Deck::NUMBERS.chance_of_twins(120) - 0.000_872).abs() < 1e-6);
}

#[test]
fn what_the_host_reads_out_says_the_kind_and_a_bare_code_is_asked_about() {
    let read = |typed: &str| read_entrance(typed, narrow);
    for kind in [Kind::Numbers, Kind::Ninety] {
        let set = Set {
            kind,
            ..party(1).set
        };
        for typed in [
            set.name(),
            set.name().to_lowercase().replace('-', " "),
            set.name().replace('-', "－"),
        ] {
            assert_eq!(read(&typed), Some(Entrance::Set(set.clone(), Design::LINE)));
        }
    }
    assert!(
        ["HALL", "hall90"]
            .into_iter()
            .all(|typed| matches!(read(typed), Some(Entrance::Unclear(_))))
    );
    let room: RoomCode = "1000-0000-0001".parse().unwrap();
    assert_eq!(
        ["l000 oooo 000I", "１000－00000001"].map(read),
        [0; 2].map(|_| Some(Entrance::Room(room)))
    );
    assert!("1000-0700-0001".parse::<RoomCode>().is_err());
}

#[test]
fn a_cards_marks_are_the_same_under_every_link() {
    let mut phone = Device::new(1);
    phone.plant(
        "bingo-marks:PARTY-1",
        2,
        5,
        r#"{"cells":0,"pattern":"line","also":[[2,1]]}"#,
    );
    let marks = |phone: &mut Device, link, place: usize| {
        open(phone, link).1.model().markings()[place].1.marks & !(1 << 12)
    };
    let [first, second] = ["#/bingo?set=party&card=1", "#/bingo?set=party&card=2"];
    assert_eq!(marks(&mut phone, second, 0), 1);
    for (link, cell, expected) in [(first, 1, 0b11), (second, 0, 0b10), (first, 1, 0)] {
        let (_, mut cards) = open(&mut phone, link);
        phone.send(&mut cards, guest::Action::Toggle { card: 2, cell });
        assert_eq!(
            [marks(&mut phone, first, 1), marks(&mut phone, second, 0)],
            [expected; 2]
        );
    }
}
