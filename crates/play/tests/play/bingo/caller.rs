use std::collections::BTreeSet;
use std::rc::Rc;

use asobiba_play::bingo::broadcast::ROLL_MS;
use asobiba_play::bingo::caller::{Action, CallFault, Caller};
use asobiba_play::bingo::event::Purpose;
use asobiba_play::bingo::host::Pace;
use asobiba_play::bingo::{Design, Finding, Hall, Kind, Pack, event};
use asobiba_play::{Cue, Driver, Model, Work};
use asobiba_rules::bingo::{Pattern, Turns, Win};
use proptest::prelude::*;
use proptest::sample::select;

use super::{UNICODE, any_set, class, party};
use crate::support::{Device, seeded};

const CARDS: u16 = 6;
/// Card 12 of the party has its top row out, and has claimed it.
const RELEASED_ROUND: &str = r#"{"round":"75;line;5 21 31 57 72 1;line:12:5"}"#;

pub fn speech(words: String) -> Cue {
    Cue::Say {
        in_english: words.clone(),
        words,
    }
}

/// Each wait's milliseconds, and the call that it is for.
fn waits(work: Vec<Work>) -> Vec<(u32, u64)> {
    let wait = |work| match work {
        Work::Wait { milliseconds, turn } => (milliseconds, turn),
        _ => panic!("the caller only waits"),
    };
    work.into_iter().map(wait).collect()
}

pub fn open_caller(device: &mut Device, pack: &Pack) -> Driver<Caller> {
    let (name, caller) = follow_link(device, pack, false);
    device.open(&name, caller)
}

/// The event's name, and its caller.
pub fn follow_link(device: &mut Device, pack: &Pack, has_relay: bool) -> (String, Caller) {
    let name = event::open_pack(
        pack,
        Purpose::Calling,
        UNICODE,
        &mut device.store,
        &mut device.world,
    );
    let hall = Hall::new(device.store.load(&name).unwrap(), pack, has_relay);
    (name, Caller::new(hall, device.world.now))
}

fn action() -> impl Strategy<Value = Action> {
    let timers = [
        Action::ToggleAutoplay,
        Action::NextCallDue,
        Action::SceneEnded,
    ];
    prop_oneof![
        40 => Just(Action::Draw),
        10 => (0..80u16).prop_map(Action::Enter),
        30 => (0..=u32::from(CARDS) + 1).prop_map(Action::Check),
        10 => Just(Action::TakeBack),
        10 => select(timers.to_vec()),
        5 => select(&Pattern::ALL).prop_map(|pattern| Action::Choose(pattern.into())),
        1 => select(vec![Action::StartOver, Action::Dismiss]),
    ]
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn in_two_tabs_no_call_or_winner_is_lost_or_counted_twice(
        seed: u64,
        set in any_set(),
        actions in prop::collection::vec((0..2usize, action()), 250),
    ) {
        let pack = Pack::new(set, CARDS);
        let first = Device::new(seed);
        let mut tabs = [Device::on(first.disk.clone(), !seed), first].map(|mut device| {
            let caller = open_caller(&mut device, &pack);
            (device, caller)
        });
        let (mut calls, mut claims) = (Vec::<u16>::new(), Vec::<(Design, Win)>::new());
// Wins whose calls were taken back. They count again if the next call or two make them once more.
let mut lapsed = Vec::<(Design, Win)>::new();
        for (tab, action) in actions {
            let (device, driver) = &mut tabs[tab];
            device.send(driver, action.clone());
            device.assert_saved(&pack.set.id(), driver);
            let (caller, round) = (driver.model(), driver.model().round());
            match action {
                Action::TakeBack => drop(calls.pop()),
                Action::StartOver => (calls, lapsed) = (Vec::new(), Vec::new()),
                Action::Draw | Action::Enter(_) | Action::NextCallDue => calls.extend(round.calls().get(calls.len())),
                Action::Check(card) => {
                    let win = caller.every_win().into_iter().find(|win| win.card == card);
                    let won = caller.verdict().filter(|verdict| verdict.card == card).is_some_and(|verdict| matches!(verdict.finding, Finding::Won { .. }));
                    prop_assert_eq!(won, win.is_some());
                    let claim = win.map(|win| (round.pattern, win)).filter(|claim| !claims.contains(claim));
                    claims.extend(claim);
                }
                _ => {}
            }
            let lost = claims.extract_if(.., |(_, win)| usize::from(win.call) > calls.len());
            lapsed.extend(lost.filter(|_| !matches!(action, Action::StartOver)).collect::<Vec<_>>());
            lapsed.retain(|&(pattern, Win { card, call })| {
                let face = caller.face(card).unwrap();
                let won_on = pattern.goal(&face).won_on(&face, &Turns::new(&calls)).filter(|&won_on| won_on <= call + 1);
                let claim = won_on.map(|call| (pattern, Win { card, call })).filter(|claim| !claims.contains(claim));
                claims.extend(claim);
                claims.iter().all(|(other, win)| (*other, win.card) != (pattern, card))
            });

            prop_assert_eq!(round.calls(), &calls);
            prop_assert_eq!(BTreeSet::from_iter(&calls).len(), calls.len());
            for pattern in Pattern::ALL.map(Design::from) {
                let expected = claims.iter().filter(|claim| claim.0 == pattern).map(|claim| claim.1);
                prop_assert_eq!(round.winners(pattern), Vec::from_iter(expected));
            }
        }
    }
}

#[test]
fn a_call_is_saved_then_rolled_then_spoken() {
    let (mut device, pack) = (Device::new(1), class(2));
    let mut caller = open_caller(&mut device, &pack);
    assert!(matches!(
        waits(device.send(&mut caller, Action::Draw))[..],
        [(ROLL_MS, _)]
    ));
    assert_eq!(device.cues, [Cue::DrumRoll]);
    assert_eq!(
        open_caller(&mut device, &pack)
            .model()
            .round()
            .calls()
            .len(),
        1
    );
    let words = pack.set.kind.name(caller.model().last_ball().unwrap());
    assert!(device.end_wait(&mut caller));
    assert_eq!(device.cues, [speech(words)]);
    device.send(&mut caller, Action::TakeBack);
    assert_eq!(device.cues, [Cue::Hush]);
}

#[test]
fn autoplay_keeps_the_hosts_pace_and_stops_when_the_cage_is_empty() {
    let mut device = Device::new(1);
    let mut caller = open_caller(&mut device, &class(2));
    let [quick, .., slow] = Pace::ALL;
    let waiting = |call, pace: Pace| (u32::from(pace.seconds()) * 1000, call);

    assert_eq!(
        waits(device.send(&mut caller, Action::ChangePace(slow))),
        []
    );
    assert_eq!(
        waits(device.send(&mut caller, Action::ToggleAutoplay)),
        [waiting(0, slow)]
    );
    assert_eq!(
        waits(device.send(&mut caller, Action::ChangePace(quick))),
        [waiting(0, quick)]
    );
    for call in 1..=9 {
        assert!(
            waits(device.send(&mut caller, Action::NextCallDue)).contains(&waiting(call, quick))
        );
    }
    device.send(&mut caller, Action::NextCallDue);
    assert!(caller.model().is_cage_empty() && !caller.model().is_autoplaying());
}

#[test]
fn whatever_the_host_does_by_hand_stops_autoplay() {
    for action in [
        Action::Check(1),
        Action::Enter(7),
        Action::TakeBack,
        Action::StartOver,
        Action::ToggleRealCage,
        Action::ShowGallery,
        Action::ShowInvitation,
    ] {
        let mut device = Device::new(1);
        let mut caller = open_caller(&mut device, &party(2));
        device.send(&mut caller, Action::ToggleAutoplay);
        device.send(&mut caller, action.clone());
        assert!(!caller.model().is_autoplaying(), "{action:?}");
    }
}

#[test]
fn balls_that_were_taken_back_come_out_again_in_their_order() {
    let mut device = Device::new(1);
    let mut caller = open_caller(&mut device, &party(2));
    let mut calls_after = |actions: &[Action]| {
        for action in actions {
            device.send(&mut caller, action.clone());
        }
        caller.model().round().calls().to_vec()
    };
    let [draw, back] = [Action::Draw, Action::TakeBack];
    let calls = calls_after(&[draw.clone(), draw.clone(), draw.clone()]);
    assert_eq!(
        calls_after(&[back.clone(), back.clone(), draw.clone(), draw.clone()]),
        calls
    );
    assert_ne!(calls_after(&[back, Action::StartOver, draw]), calls[2..]);
}

#[test]
fn a_ball_drawn_during_anothers_roll_is_spoken_with_it() {
    let (mut device, pack) = (Device::new(1), class(2));
    let mut caller = open_caller(&mut device, &pack);
    for action in [Action::Enter(1), Action::Draw, Action::Draw] {
        device.send(&mut caller, action);
    }
    let [second, third] = [1, 2].map(|n| pack.set.kind.name(caller.model().round().calls()[n]));
    let words = format!("{second}, {third}");
    device.send(&mut caller, Action::SceneEnded);
    assert_eq!(device.cues, [speech(words)]);
}

#[test]
fn nothing_is_drawn_while_a_real_cage_is_in_use_even_on_the_next_visit() {
    let mut device = Device::new(1);
    let mut caller = open_caller(&mut device, &party(2));
    device.send(&mut caller, Action::ToggleRealCage);
    let mut caller = open_caller(&mut device, &party(2));
    for action in [Action::Draw, Action::ToggleAutoplay, Action::NextCallDue] {
        assert_eq!(waits(device.send(&mut caller, action)), []);
    }
    assert_eq!(caller.model().last_ball(), None);
    device.send(&mut caller, Action::ToggleRealCage);
    device.send(&mut caller, Action::Draw);
    assert_eq!(caller.model().round().calls().len(), 1);
}

#[test]
fn a_correction_keeps_the_winners_of_a_larger_room() {
    let mut device = Device::new(1);
    device.plant("bingo-round:PARTY", 1, 5, RELEASED_ROUND);
    let mut caller = open_caller(&mut device, &party(2));
    device.send(
        &mut caller,
        Action::Correct {
            wrong: 1,
            right: Some(2),
        },
    );
    assert_eq!(
        caller.model().round().to_string(),
        "75;line;5 21 31 57 72 2;line:12:5"
    );
}

#[test]
fn a_correction_can_be_undone_until_the_next_call() {
    let (pattern, card) = (Design::LINE, 12);
    for slip in [
        Action::Correct {
            wrong: 21,
            right: None,
        },
        Action::Withdraw { pattern, card },
    ] {
        let mut device = Device::new(1);
        device.plant("bingo-round:PARTY", 1, 5, RELEASED_ROUND);
        let mut caller = open_caller(&mut device, &party(20));
        let before = caller.model().rounds().clone();
        device.send(&mut caller, slip.clone());
        assert_eq!(caller.model().round().winners(pattern), []);
        device.send(&mut caller, Action::UndoCorrection);
        assert_eq!(caller.model().rounds(), &before);

        for action in [slip, Action::Enter(9), Action::UndoCorrection] {
            device.send(&mut caller, action);
        }
        assert_eq!(caller.model().last_ball(), Some(9));
    }
}

#[test]
fn a_typed_entry_is_the_closest_one_and_a_toss_up_is_refused() {
    let mut pack = class(2);
    let words = "3\n2²\n22\nCO\nCo\n3²\nf\ng\nh\ni".parse().unwrap();
    pack.set.kind = Kind::Words(Rc::new(words));
    let (_, caller) = follow_link(&mut Device::new(1), &pack, false);
    let read = |typed| caller.read_call(typed, UNICODE);
    assert_eq!(
        ["2²", "２２", "CO", "Ｃｏ", "32", "F"].map(read),
        [1, 2, 3, 4, 5, 6].map(Ok)
    );
    let names = vec!["CO".into(), "Co".into()];
    assert_eq!(read("co"), Err(CallFault::Unclear { names }));
}

#[test]
fn a_timer_calls_nothing_after_another_tab_has_called() {
    let mut first = Device::new(1);
    let mut second = Device::on(first.disk.clone(), 2);
    let (mut ours, mut theirs) = (
        open_caller(&mut first, &party(2)),
        open_caller(&mut second, &party(2)),
    );
    first.send(&mut ours, Action::ToggleAutoplay);
    second.send(&mut theirs, Action::Draw);
    first.send(&mut ours, Action::NextCallDue);
    assert!(!ours.model().is_autoplaying() && ours.model().round().calls().len() == 1);
    assert_eq!(ours.model().saved(), theirs.model().saved());
}

#[test]
fn a_typed_call_is_read_or_its_fault_named() {
    let mut device = Device::new(1);
    device.plant("bingo-round:PARTY", 1, 5, RELEASED_ROUND);
    let caller = open_caller(&mut device, &party(20));
    let read = |typed| caller.model().read_call(typed, UNICODE);
    assert_eq!(
        [read("ｉ－１６"), read(" O 75 "), read("7")],
        [Ok(16), Ok(75), Ok(7)]
    );
    for typed in ["76", "G7", "-8", ""] {
        assert_eq!(read(typed), Err(CallFault::Unknown), "{typed}");
    }
    assert_eq!(
        read("21"),
        Err(CallFault::Repeat {
            name: "I 21".into(),
            call: 2
        })
    );
    assert_eq!(
        open_caller(&mut device, &class(2))
            .model()
            .read_call(" ＣＡＴ", UNICODE),
        Ok(3)
    );
}

#[test]
fn an_import_takes_more_of_the_same_round_but_never_at_the_cost_of_a_winner() {
    for (theirs, calls) in [
        ("75;line;5 21 31 57 72 1 2;line:12:5", 7),
        ("75;line;5 21 31 57 72 1 2;", 6),
        ("75;line;9 8 7 6 5 4 3 2;", 6),
        ("75;line;;", 6),
    ] {
        let (mut here, mut there) = (Device::new(1), Device::new(2));
        here.plant("bingo-round:PARTY", 1, 5, RELEASED_ROUND);
        there.plant(
            "bingo-round:PARTY",
            1,
            9,
            &format!(r#"{{"round":"{theirs}"}}"#),
        );
        here.import_from(&there);
        let caller = open_caller(&mut here, &party(20));
        let round = caller.model().round();
        assert_eq!(round.calls().len(), calls, "{theirs}");
        assert_eq!(round.winners(Design::LINE), [Win { card: 12, call: 5 }]);
    }
}

#[test]
fn a_hall_hears_nicknames_only_in_english_and_only_if_asked() {
    let (mut device, mut pack) = (Device::new(1), party(6));
    pack.set.kind = Kind::Ninety;
    let mut caller = open_caller(&mut device, &pack);
    device.send(&mut caller, Action::Enter(11));
    assert_eq!(device.cues, [speech("11".into())]);
    device.send(&mut caller, Action::ToggleNicknames);
    let (words, in_english) = ("22".into(), "Two little ducks, 22".into());
    device.send(&mut caller, Action::Enter(22));
    assert_eq!(device.cues, [Cue::Say { words, in_english }]);
    let nicknames = BTreeSet::from_iter((1..=90).filter_map(|ball| caller.model().nickname(ball)));
    assert_eq!(
        (nicknames.len(), caller.model().nickname(90)),
        (90, Some("Top of the shop"))
    );
    assert_eq!(caller.model().read_call("９０", UNICODE), Ok(90));
}
