//! What a watcher, a relay or a friend's faulty program might send.

use asobiba_play::live::{Action, Offer};
use asobiba_rules::othello::Position;
use base64::prelude::{BASE64_STANDARD_NO_PAD, Engine};
use proptest::prelude::*;

use super::{Packet, Peer, after, play_on, settle};
use crate::friend::Typed;
use crate::support::seeded;

fn with_text(packet: &Packet, text: String) -> Packet {
    let mut changed = packet.clone();
    changed.post.text = text;
    changed
}

#[test]
fn old_messages_and_links_rewind_nothing() {
    let mut pair = after::<Position>("");
    let (mut old, mut links) = (Vec::new(), Vec::new());
    let [host, guest] = &mut pair;
    let steps = [
        (true, Action::Play(Position::typed("f5"))),
        (true, Action::Offer(Offer::TakeBack)),
        (false, Action::Answer(Offer::TakeBack, true)),
        (true, Action::Resign),
        (true, Action::Rematch),
        (false, Action::Rematch),
    ];
    for (is_host, action) in steps {
        if is_host {
            host.act(action)
        } else {
            guest.act(action)
        }
        old.extend(settle(&mut [host, guest]));
        links.extend([host.game().link_to_send(), guest.game().link_to_send()]);
    }
    play_on(&mut pair, "d3 c3");
    for peer in &mut pair {
        let before = peer.stored();
        old.iter().for_each(|packet| peer.receive(packet));
        links.iter().for_each(|link| peer.open(link));
        assert_eq!((peer.stored(), peer.moves()), (before, "d3c3".into()));
    }
}

#[test]
fn someone_who_takes_the_invitation_later_can_neither_move_nor_resign() {
    let invitation = Peer::<Position>::host(1);
    let [mut host, _] = after::<Position>("f5");
    let mut latecomer = Peer::<Position>::opening(9, &invitation.game().link_to_send());
    latecomer.act(Action::Resign);
    assert!(
        latecomer.game().finish().is_some(),
        "it hasn't heard that the seat is taken"
    );
    let before = host.stored();
    host.receive(&latecomer.outbox[0].clone());
    host.open(&latecomer.game().link_to_send());
    assert_eq!((host.stored(), host.game().finish()), (before, None));
}

#[test]
fn no_change_to_a_message_makes_another_move() {
    let [mut host, mut guest] = after::<Position>("f5 d6");
    host.play("c3");
    let packet = host.flush().remove(0);
    let bytes = BASE64_STANDARD_NO_PAD.decode(&packet.post.text).unwrap();
    // The host's statement comes first, and is shorter than half.
    for place in 0..bytes.len() / 2 {
        let mut changed = bytes.clone();
        changed[place] ^= 1;
        guest.receive(&with_text(&packet, BASE64_STANDARD_NO_PAD.encode(changed)));
        assert_eq!(guest.moves(), "f5d6", "byte {place}");
    }
    guest.receive(&with_text(
        &packet,
        BASE64_STANDARD_NO_PAD.encode([&bytes[..], &[0; 9000]].concat()),
    ));
    assert_eq!(guest.moves(), "f5d6");
    guest.receive(&packet);
    assert_eq!(guest.moves(), "f5d6c3");
}

proptest! {
    #![proptest_config(seeded(20))]

    #[test]
    fn garbled_messages_change_nothing(garbles in prop::collection::vec((0..200usize, prop::collection::vec(any::<u8>(), 0..40)), 40)) {
        let [mut host, mut guest] = after::<Position>("f5");
        guest.act(Action::React(asobiba_play::live::Reaction::Hello));
        let (packet, before) = (guest.flush().remove(0), host.stored());
        let bytes = BASE64_STANDARD_NO_PAD.decode(&packet.post.text).unwrap();
        for (place, noise) in garbles {
            host.receive(&with_text(&packet, String::from_utf8_lossy(&noise).into()));
            host.receive(&with_text(&packet, BASE64_STANDARD_NO_PAD.encode([&bytes[..place], &noise, &bytes[place..]].concat())));
        }
        prop_assert_eq!(host.stored(), before);
    }
}
