use asobiba_nostr::Heard;
use asobiba_play::Finish;
use asobiba_play::live::{Action, Pace};
use asobiba_play::versus::{Side, Stop};
use asobiba_rules::othello::Position;

use super::{Peer, play_on, seat, settle};

const HOUR: u64 = 3_600_000;

/// A minute each and a second a move, with the host's clock just started.
fn timed() -> [Peer<Position>; 2] {
    let mut host = Peer::host(1);
    host.act(Action::Choose(Side::First, Some(Pace::USUAL[0])));
    let mut pair = seat(host);
    for (peer, first_move) in [(0, "f5"), (1, "d6")] {
        pair[peer].wait(HOUR);
        settle(&mut pair.each_mut());
        play_on(&mut pair, first_move);
    }
    pair
}

fn left(peer: &Peer<Position>) -> [u32; 2] {
    let clock = peer.game().game().clock.as_ref().unwrap();
    Side::BOTH.map(|side| clock.left(side, peer.device.world.now))
}

/// In touch with the relay, and hearing nothing.
fn wait_alone(peer: &mut Peer<Position>, seconds: u32) {
    for _ in 0..seconds {
        peer.wait(1000);
        peer.flush();
    }
}

#[test]
fn the_clock_waits_until_the_two_have_met() {
    let mut host = Peer::<Position>::host(1);
    host.act(Action::Choose(Side::First, Some(Pace::USUAL[0])));
    host.play("f5");
    let mut guest = Peer::<Position>::opening(2, &host.game().link_to_send());
    guest.hear(&Heard::Ready);
    guest.play("d6");
    wait_alone(&mut guest, 120);
    assert_eq!((guest.game().claim_in(), left(&guest)), (None, [60_000; 2]));

    guest.hear(&Heard::Ready);
    let mut pair = [host, guest];
    settle(&mut pair.each_mut());
    play_on(&mut pair, "c3");
    pair[1].wait(5000);
    assert_eq!(left(&pair[1]), [60_000, 55_000]);
}

#[test]
fn each_pays_for_their_own_thinking_and_nobody_for_lag() {
    let [mut host, mut guest] = timed();
    host.wait(12_300);
    host.play("c3");
    // The relay has it, and is slow to pass it on.
    wait_alone(&mut host, 40);
    wait_alone(&mut guest, 40);
    host.hear(&Heard::Ready);
    settle(&mut [&mut host, &mut guest]);
    guest.wait(2000);
    guest.play("d3");
    settle(&mut [&mut host, &mut guest]);
    assert_eq!([left(&host), left(&guest)], [[48_700, 59_000]; 2]);
}

#[test]
fn leaving_on_either_turn_gains_no_time_whatever_the_devices_time() {
    let absences: [fn(&mut Peer<Position>); 3] = [
        Peer::reload,
        |peer| peer.device.world.now += 40_000,
        |peer| {
            peer.device.world.now -= HOUR;
            peer.reload();
        },
    ];
    for (be_away, has_seen_the_move) in absences
        .into_iter()
        .flat_map(|absence| [(absence, false), (absence, true)])
    {
        let [mut host, mut guest] = timed();
        host.play("c3");
        host.flush()
            .iter()
            .filter(|_| has_seen_the_move)
            .for_each(|packet| guest.receive(packet));
        wait_alone(&mut host, 40);
        be_away(&mut guest);
        guest.hear(&Heard::Ready);
        settle(&mut [&mut guest, &mut host]);
        assert_eq!(left(&guest)[1], 20_000);
    }
}

#[test]
fn a_reload_keeps_the_time_that_was_waited_and_adds_none() {
    let [_, mut guest] = timed();
    wait_alone(&mut guest, 48);
    guest.device.world.now += HOUR;
    guest.reload();
    guest.hear(&Heard::Ready);
    guest.flush();
    assert_eq!(
        (guest.game().claim_in(), left(&guest)[0]),
        (Some(42), 12_000)
    );
}

#[test]
fn a_player_who_runs_out_loses_on_both_screens() {
    let [mut host, mut guest] = timed();
    host.wait(59_900);
    assert_eq!(host.game().finish(), None);
    host.device.world.steady += 100;
    host.play("c3");
    settle(&mut [&mut host, &mut guest]);
    assert_eq!(
        (guest.game().game().stop, guest.moves()),
        (Some(Stop::OutOfTime(Side::First)), "f5d6".into())
    );
    assert_eq!(host.game().finish(), Some(Finish::Lost));
}

#[test]
fn setting_a_devices_time_changes_nothing() {
    for shift in [HOUR as i64, -(HOUR as i64)] {
        let mut pair = timed();
        for peer in &mut pair {
            peer.wait(10_000);
            peer.device.world.now = peer.device.world.now.saturating_add_signed(shift);
            peer.wait(0);
            peer.flush();
            assert_eq!(
                (left(peer), peer.game().may_claim()),
                ([50_000, 60_000], false)
            );
        }
        // Following a link takes a second.
        pair[0].reload();
        assert_eq!(left(&pair[0])[0], 49_000);
    }
}

#[test]
fn the_clock_runs_while_the_page_is_shut_and_never_backwards() {
    let [mut host, _] = timed();
    host.wait(10_000);
    host.device.world.now -= HOUR;
    host.reload();
    assert_eq!(left(&host)[0], 50_000);
    host.device.world.now += HOUR;
    host.reload();
    host.hear(&Heard::Lost);
    host.wait(100);
    assert_eq!(host.game().finish(), Some(Finish::Lost));
}

#[test]
fn a_friend_who_vanishes_can_be_claimed_against_after_their_time_and_the_grace() {
    let [mut host, mut guest] = timed();
    wait_alone(&mut guest, 89);
    guest.act(Action::Claim);
    assert_eq!(
        (guest.game().claim_in(), guest.game().finish()),
        (Some(1), None)
    );
    wait_alone(&mut guest, 7);
    guest.act(Action::Claim);
    assert_eq!(guest.game().finish(), Some(Finish::Won));

    // A device that was set back while it was shut gains nothing.
    host.reload();
    host.play("c3");
    settle(&mut [&mut guest, &mut host]);
    assert!(host.game().has_vanished(Side::First) && guest.game().has_vanished(Side::First));
}

#[test]
fn time_without_a_relay_isnt_held_against_the_friend() {
    let [_, mut guest] = timed();
    guest.hear(&Heard::Lost);
    guest.wait(HOUR);
    guest.hear(&Heard::Ready);
    wait_alone(&mut guest, 10);
    assert!(guest.game().claim_in().is_some_and(|seconds| seconds >= 80));
}

#[test]
fn a_claim_from_a_clock_that_races_is_void() {
    let [mut host, mut guest] = timed();
    wait_alone(&mut host, 5);
    wait_alone(&mut guest, 100);
    guest.act(Action::Claim);
    settle(&mut [&mut guest, &mut host]);
    assert_eq!([host.game().finish(), guest.game().finish()], [None; 2]);
    assert!(host.game().game().is_own_turn());
    assert!(
        guest
            .device
            .records::<asobiba_play::othello::KeptGame>()
            .is_empty()
    );
}
