use asobiba_nostr::Heard;
use asobiba_play::friend::{FriendGame, Names};
use asobiba_play::hit_and_blow::duel::Duel;
use asobiba_play::live::{Action, News, Offer, Pace, Reaction};
use asobiba_play::othello::KeptGame;
use asobiba_play::summary::Waiting;
use asobiba_play::versus::{Side, Stop};
use asobiba_play::{Cue, Finish};
use asobiba_rules::othello::Position;
use asobiba_rules::tic_tac_toe::TicTacToe;

use super::{Peer, after, play_on, seat, settle};

const O_WINS: &str = "a1 a2 b1 b2 c1";

#[test]
fn the_first_to_open_it_plays_though_the_host_is_away() {
    let mut host = Peer::<Position>::host(1);
    let invitation = host.game().link_to_send();
    let [mut first, mut second] = [2, 3].map(|seed| Peer::<Position>::opening(seed, &invitation));
    first.hear(&Heard::Ready);
    second.receive(&first.outbox[0].clone());
    second.hear(&Heard::Ready);
    assert!(second.game().is_watching() && second.outbox.is_empty());

    host.play("f5");
    settle(&mut [&mut host, &mut first, &mut second]);
    assert!(first.game().game().is_own_turn());
    assert_eq!(
        (second.moves().as_str(), second.game().game().is_own_turn()),
        ("f5", false)
    );
}

#[test]
fn of_two_who_open_it_at_once_the_host_seats_one_and_the_other_is_told() {
    let mut host = Peer::<Position>::host(1);
    host.play("f5");
    let [mut first, mut second] =
        [2, 3].map(|seed| Peer::<Position>::opening(seed, &host.game().link_to_send()));
    first.play("d6");
    second.play("f6");
    settle(&mut [&mut first, &mut second, &mut host]);
    assert_eq!([&host, &first, &second].map(Peer::moves), ["f5d6"; 3]);
    assert_eq!(
        (second.game().is_watching(), second.game().news),
        (true, Some(News::SeatTaken))
    );
    assert_eq!(FriendGame::<Position>::summaries(&second.device.store), []);
}

#[test]
fn an_old_invitation_leads_to_the_terms_as_they_now_are() {
    let mut host = Peer::<Position>::host(1);
    host.play("f5");
    let mut guest = Peer::<Position>::opening(2, &host.game().link_to_send());
    guest.play("d6");
    host.act(Action::Choose(Side::Second, Some(Pace::USUAL[1])));
    settle(&mut [&mut guest, &mut host]);
    assert_eq!(
        (guest.game().side(), guest.game().pace(), guest.moves()),
        (Side::First, Some(Pace::USUAL[1]), "".into())
    );

    host.act(Action::Choose(Side::First, None));
    guest.play("d3");
    settle(&mut [&mut guest, &mut host]);
    assert_eq!(
        (host.game().side(), host.moves()),
        (Side::Second, "d3".into())
    );
}

#[test]
fn a_move_sounds_once_however_often_it_comes() {
    let [mut host, mut guest] = after::<Position>("");
    host.play("f5");
    assert_eq!(host.device.cues, [Cue::Disc { flips: 1 }]);
    let packet = host.flush().remove(0);
    guest.receive(&packet);
    assert_eq!(guest.device.cues, [Cue::Disc { flips: 1 }]);
    guest.receive(&packet);
    assert_eq!(guest.device.cues, []);
}

#[test]
fn a_take_back_undoes_the_askers_move_and_any_reply() {
    let [mut host, mut guest] = after::<Position>("f5 d6 c3 d3");
    host.act(Action::Offer(Offer::TakeBack));
    settle(&mut [&mut host, &mut guest]);
    assert!(!host.game().may_offer(Offer::Draw));
    guest.act(Action::Answer(Offer::Draw, true));
    assert_eq!(guest.moves(), "f5d6c3d3");
    guest.act(Action::Answer(Offer::TakeBack, true));
    settle(&mut [&mut host, &mut guest]);
    assert_eq!([host.moves(), guest.moves()], ["f5d6"; 2]);
    assert!(host.game().game().is_own_turn());
}

#[test]
fn a_move_withdraws_the_wish_to_take_one_back() {
    let [mut host, mut guest] = after::<Position>("f5 d6");
    host.act(Action::Offer(Offer::TakeBack));
    settle(&mut [&mut host, &mut guest]);
    guest.act(Action::Answer(Offer::TakeBack, true));
    host.play("c3");
    settle(&mut [&mut host, &mut guest]);
    assert_eq!([host.moves(), guest.moves()], ["f5d6c3"; 2]);
}

#[test]
fn a_draw_stays_on_offer_until_the_other_moves_or_answers() {
    let mut pair = after::<Position>("f5 d6");
    let offered = |pair: &[Peer<Position>; 2]| pair[1].game().offer_of(Side::First);
    pair[0].act(Action::Offer(Offer::Draw));
    play_on(&mut pair, "c3");
    assert_eq!(offered(&pair), Some(Offer::Draw));
    play_on(&mut pair, "d3");
    assert_eq!(offered(&pair), None);

    pair[0].act(Action::Offer(Offer::Draw));
    settle(&mut pair.each_mut());
    pair[1].act(Action::Answer(Offer::Draw, false));
    settle(&mut pair.each_mut());
    assert_eq!(
        (
            pair[0].game().declined(),
            pair[0].game().may_offer(Offer::Draw)
        ),
        (Some(Offer::Draw), false)
    );

    pair[1].act(Action::Offer(Offer::Draw));
    settle(&mut pair.each_mut());
    pair[0].act(Action::Answer(Offer::Draw, true));
    settle(&mut pair.each_mut());
    for peer in &pair {
        let kept: KeptGame = peer.device.store.load(&peer.game().kept_name()).unwrap();
        assert_eq!(
            [peer.game().finish(), kept.game.finish()],
            [Some(Finish::Draw); 2]
        );
    }
}

#[test]
fn resignations_that_cross_give_one_result() {
    let [mut host, mut guest] = after::<Position>("f5 d6");
    host.act(Action::Resign);
    guest.act(Action::Resign);
    settle(&mut [&mut host, &mut guest]);
    for (peer, finish) in [(host, Finish::Lost), (guest, Finish::Won)] {
        assert_eq!(peer.game().game().stop, Some(Stop::Resigned(Side::First)));
        assert_eq!(
            Vec::from_iter(
                peer.device
                    .records::<KeptGame>()
                    .iter()
                    .map(|kept| kept.game.finish())
            ),
            [Some(finish)]
        );
    }
}

#[test]
fn a_rematch_takes_both_swaps_sides_and_counts_the_series() {
    let mut pair = after::<TicTacToe>(O_WINS);
    for (number, score) in [(2, [1, 0, 0]), (3, [1, 1, 0])] {
        pair[0].act(Action::Rematch);
        settle(&mut pair.each_mut());
        assert_eq!(pair[1].game().game_number(), number - 1);
        assert_eq!(
            pair.each_ref().map(|peer| peer.game().waiting()),
            [Waiting::Friend, Waiting::OwnMove]
        );
        pair[1].act(Action::Rematch);
        settle(&mut pair.each_mut());
        assert_eq!(
            (
                pair[0].game().game_number(),
                pair[0].game().score(),
                pair[0].moves()
            ),
            (number, score, "".into())
        );
        play_on(&mut pair, O_WINS);
    }
    let listed = FriendGame::<TicTacToe>::summaries(&pair[1].device.store);
    assert_eq!(
        Vec::from_iter(listed.iter().flat_map(|series| series.finishes())),
        [Finish::Won, Finish::Lost, Finish::Lost]
    );
}

#[test]
fn a_duel_ends_with_each_knowing_the_others_secret_and_a_watcher_neither() {
    let mut pair = after::<Duel>("123 456");
    let mut watcher = Peer::<Duel>::opening(3, &pair[0].game().link_to_send());
    pair[0].act(Action::Resign);
    let [host, guest] = &mut pair;
    settle(&mut [host, guest, &mut watcher]);
    let shown = |peer: &Peer<Duel>| {
        peer.game()
            .game()
            .extra
            .friends_key
            .map(|key| key.secret.to_string())
    };
    assert_eq!(
        [shown(host), shown(guest), shown(&watcher)],
        [Some("456".into()), Some("123".into()), None]
    );
    assert_eq!(watcher.game().finish(), Some(Finish::Over));

    host.act(Action::Rematch);
    guest.act(Action::Rematch);
    settle(&mut [host, guest]);
    assert_eq!([shown(host), shown(guest)], [None, None]);
    play_on(&mut pair, "789 321 789 789");
    assert_eq!(pair[0].game().finish(), Some(Finish::Won));
}

#[test]
fn presence_follows_the_friend_and_a_reaction_passes() {
    let [mut host, mut guest] = after::<TicTacToe>("");
    for _ in 0..60 {
        host.wait(1000);
        settle(&mut [&mut host, &mut guest]);
        assert!(host.game().is_friend_here());
    }
    guest.act(Action::React(Reaction::Oops));
    settle(&mut [&mut host, &mut guest]);
    assert_eq!(host.game().reaction(), Some((Side::Second, Reaction::Oops)));
    host.wait(15_000);
    assert_eq!(
        (host.game().is_friend_here(), host.game().reaction()),
        (false, None)
    );

    settle(&mut [&mut host, &mut guest]);
    assert!(host.game().is_friend_here());
    host.hear(&Heard::Message {
        author: guest.key(),
        slot: "bye".into(),
        text: "bye".into(),
        is_live: true,
    });
    assert!(!host.game().is_friend_here());
}

#[test]
fn a_move_made_offline_says_so_until_a_relay_has_it() {
    let [mut host, mut guest] = after::<Position>("");
    host.hear(&Heard::Lost);
    host.play("f5");
    assert!(host.game().is_unsent());
    host.reload();
    assert_eq!(
        FriendGame::<Position>::summaries(&host.device.store)[0].waiting,
        Waiting::Sending
    );
    host.hear(&Heard::Ready);
    settle(&mut [&mut host, &mut guest]);
    assert_eq!(
        (host.game().waiting(), guest.moves()),
        (Waiting::Friend, "f5".into())
    );
}

#[test]
fn a_name_travels_and_a_label_stays() {
    let mut host = Peer::<Position>::host(1);
    host.act(Action::Rename(Names {
        own: " Ann\u{202e} ".into(),
        friend: "Slowcoach".into(),
    }));
    let [host, guest] = seat(host);
    assert_eq!(
        Side::BOTH.map(|side| guest.game().name_of(side)),
        ["Ann", ""]
    );
    assert_eq!(
        Side::BOTH.map(|side| host.game().name_of(side)),
        ["Ann", "Slowcoach"]
    );
}

#[test]
fn two_devices_in_one_seat_follow_the_move_that_the_friend_has() {
    let [mut host, mut guest] = after::<Position>("f5 d6");
    let mut tablet = host.twin(7);
    tablet.play("c5");
    tablet.flush();
    host.play("c3");
    settle(&mut [&mut host, &mut guest]);
    guest.play("d3");
    settle(&mut [&mut host, &mut guest, &mut tablet]);
    assert_eq!(
        (tablet.moves(), tablet.game().news),
        ("f5d6c3d3".into(), Some(News::PlayedElsewhere))
    );
    tablet.play("c4");
    settle(&mut [&mut host, &mut guest, &mut tablet]);
    assert_eq!([&host, &guest, &tablet].map(Peer::moves), ["f5d6c3d3c4"; 3]);
}

#[test]
fn a_backup_brings_a_duels_secret_to_a_device_that_has_followed_further() {
    let [mut host, mut guest] = after::<Duel>("123");
    let mut tablet = guest.twin(7);
    guest.play("456");
    guest.play("789");
    settle(&mut [&mut host, &mut guest, &mut tablet]);
    host.play("135");
    settle(&mut [&mut host, &mut tablet]);
    assert!(tablet.game().lacks_secret());

    tablet.device.import_from(&guest.device);
    tablet.reload();
    tablet.hear(&Heard::Ready);
    settle(&mut [&mut host, &mut tablet]);
    assert_eq!(
        (tablet.game().lacks_secret(), host.moves()),
        (false, "135 [0Hit 1Blow]".into())
    );
}

#[test]
fn an_import_keeps_the_copy_that_is_further_on() {
    let mut pair = after::<Position>("f5");
    let mut tablet = pair[0].twin(7);
    play_on(&mut pair, "d6 c3");
    let before = pair[0].stored();
    pair[0].device.import_from(&tablet.device);
    assert_eq!(pair[0].stored(), before);
    tablet.device.import_from(&pair[0].device);
    tablet.reload();
    assert_eq!(tablet.moves(), "f5d6c3");
}
