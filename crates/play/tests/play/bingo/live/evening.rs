use std::collections::{BTreeMap, BTreeSet};

use asobiba_play::Cue;
use asobiba_play::bingo::broadcast::Act;
use asobiba_play::bingo::caller::Action;
use asobiba_play::bingo::event::{GuestAction as Door, Place, PrizeEdit};
use asobiba_play::bingo::live::{Claim, GuestAction, HostAction};
use asobiba_play::bingo::{Design, Kind, Pack};
use asobiba_play::saves::pictures;
use asobiba_rules::Dice;
use asobiba_rules::bingo::{Ball, WordList};
use proptest::prelude::*;

use super::Party;
use crate::bingo::party;
use crate::support::seeded;

fn with_guests(count: usize) -> Party {
    let mut room = Party::open(party(10), 1);
    for guest in 0..count {
        room.arrive(&format!("Guest {guest}"));
    }
    room.wait(4);
    room
}

impl Party {
    fn card(&self, guest: usize) -> u32 {
        self.guest(guest).seat().unwrap().card
    }

    fn top_row(&self, guest: usize) -> Vec<Ball> {
        self.guest(guest).marking().unwrap().face.cells()[..5].to_vec()
    }

    fn call(&mut self, balls: &[Ball]) {
        balls.iter().for_each(|&ball| self.act(Action::Enter(ball)));
        self.wait(1);
    }

    fn claim(&mut self, guest: usize) -> Option<Claim> {
        self.guests[guest].send(GuestAction::Claim);
        self.wait(2);
        self.guest(guest).claim()
    }
}

#[test]
fn a_claim_is_judged_by_the_calls_whatever_is_marked() {
    let mut room = with_guests(2);
    (0..5).for_each(|cell| room.guests[1].send(GuestAction::Toggle(cell)));
    room.call(&room.top_row(0));
    assert_eq!(
        [room.claim(1), room.claim(0)],
        [Some(Claim::Refused), Some(Claim::Upheld)]
    );
    assert_eq!(room.guest(0).missed().len(), 4);
    room.wait(3);
    let winners = &room.guest(1).broadcast().unwrap().state.winners;
    assert_eq!(
        Vec::from_iter(
            winners
                .iter()
                .map(|winner| (winner.name.as_str(), winner.card))
        ),
        [("Guest 0", room.card(0))]
    );
}

#[test]
fn false_claims_never_take_the_stage_stop_the_calls_or_come_often() {
    let mut room = with_guests(1);
    room.act(Action::ChangePace(asobiba_play::bingo::host::Pace::ALL[6]));
    let mut shown = Vec::new();
    for ball in 1..=4 {
        room.call(&[ball]);
        room.act(Action::ToggleAutoplay);
        assert_eq!(room.claim(0), Some(Claim::Refused));
        assert!(room.caller().is_autoplaying() && room.caller().act() == Act::Rest);
        shown.push(room.caller().verdict().is_some());
    }
    assert_eq!(shown, [true, false, false, true]);
}

#[test]
fn every_phone_is_sent_one_state_for_a_call_and_none_for_an_arrival_or_a_false_claim() {
    let mut room = with_guests(1);
    room.relay.log.clear();
    room.arrive("");
    room.claim(0);
    room.act(Action::Draw);
    room.wait(3);
    assert_eq!(
        room.relay
            .log
            .iter()
            .filter(|(_, slot, _)| slot == "phones")
            .count(),
        1
    );
}

#[test]
fn a_winner_who_is_taken_off_cannot_press_their_way_back() {
    let mut room = with_guests(1);
    room.call(&room.top_row(0));
    room.claim(0);
    room.act(Action::Withdraw {
        pattern: Design::LINE,
        card: room.card(0),
    });
    room.act(Action::Draw);
    room.wait(2);
    assert_eq!(
        (room.claim(0), room.caller().round().claims()),
        (Some(Claim::Refused), &[][..])
    );
    assert!(room.guest(0).is_won_by_the_calls() && room.caller().unclaimed_by(5) == 0);
}

#[test]
fn a_claim_leaves_anothers_ceremony_up_and_the_winners_phone_keeps_the_prize() {
    let mut room = with_guests(2);
    room.act(Action::Prizes(PrizeEdit::List("Cake\nPen".into())));
    room.act(Action::Prizes(PrizeEdit::ByDraw(true)));
    room.call(&[room.top_row(0), room.top_row(1)].concat());
    room.claim(0);
    room.act(Action::GivePrize { is_shared: false });
    room.wait(1);
    assert_eq!(room.guest(0).prize(), None);
    assert_eq!(room.claim(1), Some(Claim::Upheld));
    room.wait(30);
    assert!(matches!(room.caller().act(), Act::Prize(_)));
    assert_eq!(room.caller().verdict().unwrap().card, room.card(1));

    room.act(Action::NextRound);
    room.wait(2);
    room.reload_phone(0);
    let prizes = [0, 1].map(|guest| room.guest(guest).prize().map(|prize| &prize.name[..]));
    let given = room.caller().rounds().awards[0].prize.as_deref();
    assert_eq!(prizes, [Some(given.unwrap()), None]);
}

#[test]
fn nobody_but_the_host_is_heard_and_only_the_host_reads_a_name() {
    let mut room = with_guests(2);
    room.call(&[7]);
    let (cards, forger) = ([room.card(0), room.card(1)], room.guests[1].key());
    assert!(
        room.relay
            .log
            .iter()
            .all(|(_, _, text)| !text.contains("Guest"))
    );
    let forge = |(_, slot, text): &super::Message| {
        (
            forger,
            slot.clone(),
            text.replace("\"number\":1", "\"number\":9")
                .replace("[7]", "[8]")
                .replace("1001", "1002"),
        )
    };
    let forged = Vec::from_iter(room.relay.log.iter().map(forge));
    room.relay.arriving.extend(forged);
    let latecomer = room.arrive("");
    room.wait(3);
    assert_eq!(
        [room.card(0), room.card(1), room.card(latecomer)],
        [cards[0], cards[1], 1003]
    );
    assert!((0..3).all(|guest| room.guest(guest).broadcast().unwrap().balls() == [7]));
}

#[test]
fn latecomers_watch_if_the_host_says_so_and_only_cards_in_play_are_counted() {
    let mut room = with_guests(1);
    room.act(Action::SetOnPaper(0));
    room.act(Action::Guests(Door::ToggleLatecomers));
    room.call(&Vec::from_iter(1..=75));
    let late = room.arrive("Late");
    room.wait(2);
    assert_eq!(
        (
            room.guest(late).seat().unwrap().place,
            room.guest(late).marking()
        ),
        (Place::Watching, None)
    );
    assert_eq!(
        (
            room.caller().every_win().len(),
            room.caller().has_card(room.card(late))
        ),
        (1, false)
    );
    room.act(Action::Guests(Door::Remove(0)));
    assert_eq!(room.caller().every_win().len(), 0);
    room.act(Action::NextRound);
    room.wait(2);
    assert_eq!(
        [0, late].map(|guest| room.guest(guest).marking().is_some()),
        [false, true]
    );
}

#[test]
fn a_lost_card_is_given_back_with_its_name_and_its_old_key_loses_it() {
    let mut room = with_guests(1);
    let (card, row, again) = (room.card(0), room.top_row(0), room.arrive(""));
    room.wait(2);
    room.act(Action::Guests(Door::Give(again, 1500)));
    room.act(Action::Guests(Door::Give(again, card)));
    let next = room.arrive("");
    room.wait(2);
    assert_eq!(
        (
            room.top_row(again),
            room.caller().name_of(card),
            room.guest(0).marking()
        ),
        (row, "Guest 0", None)
    );
    assert_eq!(
        BTreeSet::from([0, again, next].map(|guest| room.card(guest))).len(),
        3
    );
    room.act(Action::Guests(Door::RemoveName(again)));
    assert_eq!(room.caller().name_of(card), "");
}

#[test]
fn marks_last_through_a_reload_with_no_relay_and_come_back_with_their_round() {
    let mut room = with_guests(1);
    room.call(&[7]);
    room.relay.is_up = false;
    room.wait(1);
    (0..4).for_each(|cell| room.guests[0].send(GuestAction::Toggle(cell)));
    assert!(room.guests[0].device.cues.contains(&Cue::Reach));
    let marked = room.guest(0).marking();
    room.reload_phone(0);
    assert_eq!(
        (
            room.guest(0).marking(),
            room.guest(0).broadcast().unwrap().balls()
        ),
        (marked, vec![7])
    );
    room.relay.is_up = true;
    for (action, is_marked) in [(Action::NextRound, false), (Action::BringBack, true)] {
        room.act(action);
        room.wait(2);
        assert_eq!(room.guest(0).marking() == marked, is_marked);
    }
}

#[test]
fn a_phone_marks_itself_only_while_the_host_allows_and_unmarks_a_call_that_is_taken_back() {
    let mut room = with_guests(1);
    room.guests[0].send(GuestAction::ToggleAutoMark);
    let marks = |room: &Party| room.guest(0).marking().unwrap().marks & 0b11111;
    room.call(&room.top_row(0)[..2]);
    assert_eq!(marks(&room), 0);
    for (action, expected) in [
        (Action::Guests(Door::ToggleAutoMark), 0b11),
        (Action::TakeBack, 0b1),
    ] {
        room.act(action);
        room.wait(1);
        assert_eq!(marks(&room), expected);
    }
}

#[test]
fn the_longest_list_and_the_largest_pictures_reach_a_phone() {
    let words = Vec::from_iter((0..500).map(|word| format!("{word:03}{}", "\"😀".repeat(98))));
    let jpegs = BTreeMap::from_iter(
        (0..9)
            .map(|digit| digit.to_string().repeat(pictures::LARGEST))
            .map(|jpeg| (pictures::id_of(&jpeg), jpeg)),
    );
    let kinds = [
        Kind::Words(WordList::new(5, words).unwrap().into()),
        Kind::Pictures(
            WordList::new(3, jpegs.keys().cloned().collect())
                .unwrap()
                .into(),
        ),
    ];
    for (kind, count) in kinds.into_iter().zip([0, 9]) {
        let pack = Pack::new(
            asobiba_play::bingo::Set {
                kind,
                ..party(1).set
            },
            1,
        );
        let mut room = Party::open(pack.clone(), 1);
        room.hosts[0].send(HostAction::Pictures(jpegs.clone()));
        room.arrive("");
        room.wait(2);
        let (wanted, before) = (room.guest(0).pictures(), room.guests[0].listening());
        room.guests[0].send(GuestAction::Want(wanted));
        room.guests[0].fetch_new_slots(&before, &room.relay);
        room.wait(5);
        let received = &room.guest(0).receiver.pictures;
        assert_eq!(
            (
                &room.guest(0).broadcast().unwrap().pack().set,
                received.len()
            ),
            (&pack.set, count)
        );
        assert!(received.iter().all(|(id, jpeg)| jpegs[id] == **jpeg));
    }
}

#[test]
fn one_tab_speaks_and_another_takes_over_when_it_has_gone() {
    let mut room = with_guests(0);
    let second = room.another_tab();
    room.hosts.push(second);
    room.wait(2);
    room.relay.log.clear();
    room.arrive("");
    room.wait(2);
    assert_eq!(
        room.relay
            .log
            .iter()
            .filter(|(_, slot, _)| slot.starts_with("seats"))
            .count(),
        1
    );
    room.hosts.pop();
    room.arrive("");
    room.wait(6);
    assert_eq!([room.card(0), room.card(1)], [1001, 1002]);
}

proptest! {
    #![proptest_config(ProptestConfig { max_shrink_iters: 0, ..seeded(12) })]

    #[test]
    fn through_reloads_restarts_and_old_messages_all_end_with_their_own_card_and_the_hosts_calls(seed: u64) {
        let mut room = Party::open(party(10), seed);
        room.relay.echoes = 2;
        let mut cards = BTreeMap::new();
        room.arrive("First");
        for _ in 0..60 {
            let guest = room.relay.dice.below(room.guests.len());
            match room.relay.dice.below(12) {
                0 | 1 => drop(room.arrive("Someone")),
                2 => room.reload_phone(guest),
                3 => room.hosts[0] = room.another_tab(),
                4 => room.relay.is_up ^= true,
                5 => room.act(Action::TakeBack),
                6 | 7 => room.guests[guest].send(GuestAction::Claim),
                _ => (0..3).for_each(|_| room.act(Action::Draw)),
            }
            room.wait(1);
            for (guest, seat) in (0..room.guests.len()).filter_map(|guest| Some((guest, room.guest(guest).seat()?))) {
                prop_assert_eq!(*cards.entry(guest).or_insert(seat.card), seat.card);
            }
        }
        room.relay.is_up = true;
        room.wait(10);
        let (guests, round) = (0..room.guests.len(), room.caller().round());
        prop_assert_eq!(BTreeSet::from_iter(guests.clone().map(|guest| room.card(guest))).len(), room.guests.len());
        for guest in guests {
            prop_assert_eq!(room.guest(guest).broadcast().unwrap().balls(), round.calls());
            prop_assert_ne!(room.guest(guest).claim(), Some(Claim::Waiting));
            prop_assert_eq!(room.guest(guest).claim() == Some(Claim::Upheld), round.has_winner(Design::LINE, room.card(guest)));
        }
    }
}
