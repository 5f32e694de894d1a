//! Two players and a watcher, over a network that loses, doubles, delays and reorders.

use asobiba_nostr::Heard;
use asobiba_play::Finish;
use asobiba_play::hit_and_blow::duel::Duel;
use asobiba_play::live::{Action, Offer, Pace};
use asobiba_rules::othello::Position;
use asobiba_rules::tic_tac_toe::TicTacToe;
use proptest::prelude::*;
use proptest::sample::Index;

use super::{Packet, Peer, settle};
use crate::friend::Typed;
use crate::support::seeded;

#[derive(Clone, Debug)]
enum Event {
    Play,
    /// Any packet that was ever sent, however often it has come before.
    ReceiveAny(Index),
    ReceiveLatest,
    OpenFriendsLink,
    Reload,
    Wait(u64),
    Offer(Offer),
    Answer(bool),
    Resign,
    Claim,
    Rematch,
}

fn delivery() -> impl Strategy<Value = Event> {
    prop_oneof![
        12 => Just(Event::Play),
        5 => any::<Index>().prop_map(Event::ReceiveAny),
        9 => Just(Event::ReceiveLatest),
        1 => Just(Event::OpenFriendsLink),
        1 => Just(Event::Reload),
    ]
}

fn anything() -> impl Strategy<Value = Event> {
    prop_oneof![
        100 => delivery(),
        12 => Just(Event::Offer(Offer::TakeBack)),
        3 => Just(Event::Offer(Offer::Draw)),
        20 => prop::bool::weighted(0.7).prop_map(Event::Answer),
        1 => Just(Event::Resign),
        4 => (0..100_000u64).prop_map(Event::Wait),
        10 => Just(Event::Claim),
        10 => Just(Event::Rematch),
    ]
}

struct Room<G: Typed> {
    /// The host, the guest and the watcher.
    peers: [Peer<G>; 3],
    air: Vec<Packet>,
}

impl<G: Typed> Room<G> {
    fn new(seed: u64, pace: Option<Pace>) -> Self {
        let mut host = Peer::<G>::host(seed);
        host.act(Action::Choose(host.game().side(), pace));
        let mut guest = Peer::opening(seed + 1, &host.game().link_to_send());
        guest.hear(&Heard::Ready);
        let watcher = Peer::opening(seed + 2, &guest.game().link_to_send());
        host.hear(&Heard::Ready);
        let air = host.flush();
        Self {
            peers: [host, guest, watcher],
            air,
        }
    }

    fn happen(&mut self, who: usize, event: Event) {
        let friends_link = self.peers[usize::from(who == 0)].game().link_to_send();
        let (peer, air) = (&mut self.peers[who], &mut self.air);
        match event {
            Event::Play => peer.play_any(),
            Event::ReceiveAny(index) => peer.receive(index.get::<Packet>(air)),
            Event::ReceiveLatest => air
                .iter()
                .rfind(|packet| packet.author != peer.key())
                .into_iter()
                .for_each(|packet| peer.receive(packet)),
            Event::OpenFriendsLink => peer.open(&friends_link),
            Event::Reload => {
                peer.reload();
                peer.hear(&Heard::Ready);
            }
            Event::Wait(milliseconds) => peer.wait(milliseconds),
            Event::Offer(offer) => peer.act(Action::Offer(offer)),
            Event::Answer(agrees) => {
                let offer = peer.game().offer_of(peer.game().side().other());
                peer.act(Action::Answer(offer.unwrap_or(Offer::Draw), agrees));
            }
            Event::Resign => peer.act(Action::Resign),
            Event::Claim => peer.act(Action::Claim),
            Event::Rematch => peer.act(Action::Rematch),
        }
        assert_eq!(peer.game().news, None, "between honest players");
        air.extend(peer.flush());
    }

    fn heal(&mut self) {
        for peer in &mut self.peers {
            peer.hear(&Heard::Ready);
        }
        settle(&mut self.peers.each_mut());
    }

    fn assert_agreed(&self) {
        let [host, guest, watcher] = self.peers.each_ref().map(Peer::game);
        let standing = |game: &asobiba_play::live::LiveGame<G>| {
            (
                game.game_number(),
                game.game().tree.played().moves,
                game.game().stop,
                game.winner(),
            )
        };
        assert_eq!(standing(host), standing(guest));
        assert_eq!(standing(host), standing(watcher));
        assert_eq!(host.side(), guest.side().other());
        let [won, lost, drawn] = host.score();
        assert_eq!([guest.score(), watcher.score()], [[lost, won, drawn]; 2]);
        assert_eq!(
            u32::from(won + lost + drawn),
            host.game_number() - u32::from(host.finish().is_none())
        );
        let finishes = [host.finish(), guest.finish()];
        let agreed = [
            [Finish::Won, Finish::Lost],
            [Finish::Lost, Finish::Won],
            [Finish::Draw; 2],
        ];
        assert!(finishes == [None; 2] || agreed.map(|pair| pair.map(Some)).contains(&finishes));
    }
}

fn agree_in_the_end<G: Typed>(seed: u64, is_timed: bool, events: Vec<(usize, Event)>) {
    let mut room = Room::<G>::new(seed, is_timed.then_some(Pace::USUAL[0]));
    for (who, event) in events {
        room.happen(who, event);
    }
    room.heal();
    room.assert_agreed();
    // And the game isn't stuck.
    let step = room.peers[0].game().game().tree.cursor();
    let mover = room
        .peers
        .iter()
        .position(|peer| peer.game().game().is_own_turn());
    assert_eq!(mover.is_none(), room.peers[0].game().finish().is_some());
    if let Some(mover) = mover {
        room.happen(mover, Event::Play);
        room.heal();
        room.assert_agreed();
        let game = room.peers[0].game().game();
        assert!(game.tree.cursor() > step || game.is_over());
    }
}

fn keep_every_move_once<G: Typed>(seed: u64, events: Vec<(usize, Event)>) {
    let (mut room, mut made) = (Room::<G>::new(seed, None), Vec::new());
    let line = |room: &Room<G>, who: usize| room.peers[who].game().game().tree.played();
    for (who, event) in events {
        let before = line(&room, who).moves.len();
        room.happen(who, event);
        let after = line(&room, who);
        assert!(after.moves.len() >= before);
        let is_own = |&place: &usize| after.notes[place] == Some(asobiba_play::versus::Seat::Here);
        made.extend(
            (before..after.moves.len())
                .filter(is_own)
                .map(|place| after.moves[place]),
        );
        assert!(made.starts_with(&after.moves));
    }
    room.heal();
    room.assert_agreed();
    // A duel's last guess is answered as it arrives.
    let moves = line(&room, 0).moves;
    assert!(
        moves.starts_with(&made) && moves[made.len()..].iter().all(|&step| !G::is_choice(step))
    );
}

fn events(event: impl Strategy<Value = Event>) -> impl Strategy<Value = Vec<(usize, Event)>> {
    prop::collection::vec(
        (prop::sample::select(&[0, 0, 0, 1, 1, 1, 2][..]), event),
        0..400,
    )
}

proptest! {
    #![proptest_config(seeded(45))]

    #[test]
    fn all_agree_in_the_end(game in 0..4usize, seed in 0..1000u64, events in events(anything())) {
        [agree_in_the_end::<Position>, agree_in_the_end::<Position>, agree_in_the_end::<TicTacToe>, agree_in_the_end::<Duel>][game](seed, game == 0, events);
    }

    #[test]
    fn no_move_is_lost_or_played_twice(game in 0..3usize, seed in 0..1000u64, events in events(delivery())) {
        [keep_every_move_once::<Position>, keep_every_move_once::<TicTacToe>, keep_every_move_once::<Duel>][game](seed, events);
    }
}
