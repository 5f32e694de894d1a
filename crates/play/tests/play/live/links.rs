use asobiba_nostr::Heard;
use asobiba_play::Finish;
use asobiba_play::friend::{Fault, FriendGame, new_game_link};
use asobiba_play::hit_and_blow::duel::Duel;
use asobiba_play::live::{Action, Save};
use asobiba_rules::othello::Position;
use asobiba_rules::tic_tac_toe::TicTacToe;

use super::{Peer, after, settle};
use crate::friend::Typed;
use crate::support::Device;

/// Gives the longest link.
fn play_out_by_link<G: Typed>() -> usize {
    let host = Peer::<G>::host(1);
    let guest = Peer::opening(2, &host.game().link_to_send());
    let (mut pair, mut longest) = ([host, guest], 0);
    for turn in (0..2).cycle().take(130) {
        while pair[turn].game().game().is_own_turn() {
            pair[turn].play_any();
        }
        let link = pair[turn].game().link_to_send();
        longest = link.len().max(longest);
        pair[1 - turn].open(&link);
    }
    let [host, guest] = pair.each_ref().map(Peer::game);
    assert!(host.finish().is_some() && host.winner() == guest.winner());
    assert_eq!(
        host.game().tree.played().moves,
        guest.game().tree.played().moves
    );
    longest
}

#[test]
fn a_whole_game_can_go_by_link() {
    let lengths = [
        play_out_by_link::<Position>(),
        play_out_by_link::<TicTacToe>(),
        play_out_by_link::<Duel>(),
    ];
    // Chat apps cut a message at 2,000.
    assert!(lengths.iter().all(|&length| length < 1500), "{lengths:?}");
}

#[test]
fn a_game_goes_by_link_and_back_to_the_relay() {
    let [mut host, mut guest] = after::<Position>("f5 d6");
    host.hear(&Heard::Lost);
    host.play("c3");
    host.act(Action::Sent(host.game().serial()));
    assert!(!host.game().is_unsent());
    guest.open(&format!(
        "{} (your move!)",
        host.game()
            .link_to_send()
            .to_uppercase()
            .replace("?G=", "?g=")
    ));
    guest.play("d3");
    guest.hear(&Heard::Ready);
    settle(&mut [&mut host, &mut guest]);
    assert_eq!(host.moves(), "f5d6c3d3");
}

#[test]
fn the_address_alone_finds_the_game_through_the_relay() {
    let mut host = Peer::<TicTacToe>::host(1);
    let mut guest = Peer::<TicTacToe>::opening(2, &host.game().link());
    guest.hear(&Heard::Ready);
    guest.play("a1");
    assert!(!guest.game().is_known() && guest.outbox.is_empty());
    host.play("b2");
    settle(&mut [&mut host, &mut guest]);
    assert!(guest.game().game().is_own_turn() && !host.game().is_invitation());
}

#[test]
fn ones_own_invitation_leads_back_to_ones_own_seat() {
    let [mut host, _] = after::<TicTacToe>("");
    let invitation = Peer::<TicTacToe>::host(1).game().link_to_send();
    host.act(Action::Resign);
    host.open(&invitation);
    assert_eq!(
        (host.game().finish(), host.game().news),
        (Some(Finish::Lost), None)
    );
}

#[test]
fn a_cut_link_or_another_games_starts_nothing() {
    let link = Peer::<Position>::host(1).game().link_to_send();
    for end in "#/othello/live".len()..link.len() {
        let device = Device::new(2);
        let disk = device.disk.clone();
        assert_eq!(
            Peer::<Position>::on(device, &link[..end]).err(),
            Some(Fault::Mangled),
            "{end}"
        );
        assert!(disk.entries.borrow().is_empty());
    }
    assert!(
        Peer::<TicTacToe>::on(Device::new(2), &link.replace("othello", "tic-tac-toe")).is_err()
    );
}

#[test]
fn each_invitation_is_new_and_an_unused_one_is_neither_listed_nor_kept_for_ever() {
    let mut host = Peer::<Position>::host(1);
    let first = host.game().link();
    host.open(&new_game_link::<Position>());
    assert_ne!(host.game().link(), first);
    assert_eq!(FriendGame::<Position>::summaries(&host.device.store), []);
    assert!(!host.stored().contains("live"));

    host.act(Action::Sent(host.game().serial()));
    host.device.world.now += 31 * 86_400_000;
    host.open(&new_game_link::<Position>());
    assert_eq!(
        (
            FriendGame::<Position>::summaries(&host.device.store).len(),
            host.device.store.count::<Save>()
        ),
        (1, 2)
    );
}
