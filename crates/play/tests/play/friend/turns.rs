use asobiba_play::friend::{Action, FriendGame, Names, News, Route, new_game_link, usual_name};
use asobiba_play::othello::KeptGame;
use asobiba_play::summary::Waiting;
use asobiba_play::versus::{Refusal, Side};
use asobiba_play::{Cue, Finish};
use asobiba_rules::othello::Position;
use asobiba_rules::tic_tac_toe::TicTacToe;

use super::{Player, Typed, after};

#[test]
fn a_move_can_be_changed_until_it_is_sent() {
    let mut ann = Player::<Position>::starting(1);
    assert_eq!(ann.game().to_send(), None);
    ann.play("f5");
    assert_eq!(ann.play("d6").play.refused, Some(Refusal::OutOfTurn));
    ann.undo();
    assert_eq!(
        (ann.game().to_send(), ann.game().waiting()),
        (None, Waiting::OwnMove)
    );
    ann.turn("d3");
    ann.undo();
    assert_eq!(
        (ann.moves().as_str(), ann.game().waiting()),
        ("d3", Waiting::Friend)
    );
}

#[test]
fn a_share_sheet_that_outlasts_its_move_sends_no_other() {
    let mut ann = Player::<Position>::starting(1);
    let first = ann.play("f5").turns();
    ann.undo();
    ann.play("d3");
    assert!(ann.act(Action::Sent(first)).can_undo());
}

#[test]
fn a_reply_to_any_link_that_was_offered_is_accepted_and_then_no_other() {
    let mut ann = Player::<Position>::starting(1);
    ann.play("f5");
    let first = ann.link();
    ann.undo();
    let second = ann.turn("d3");
    let replies = [(first, "d6"), (second, "c3")].map(|(link, reply)| {
        let mut friend = Player::<Position>::new(2);
        friend.hears(&link, News::Taken);
        friend.turn(reply)
    });
    ann.hears(&replies[0], News::Taken);
    assert_eq!(ann.moves(), "f5d6");
    ann.ignores(&replies[1], News::Differs);
}

#[test]
fn an_old_link_or_ones_own_changes_nothing() {
    let [mut ann, mut ben] = after::<Position>(&["f5"]);
    let (own, old) = (ann.link(), ben.turn("d6"));
    ann.ignores(&own, News::Own);
    assert!(!ann.is_own_turn() && !ann.game().was_only_opened());
    ann.hears(&old, News::Taken);
    ann.play("c3");
    ann.ignores(&old, News::NothingNew);
    ann.ignores(&own, News::Own);
    assert_eq!(
        (ann.moves().as_str(), ann.game().side),
        ("f5d6c3", Side::First)
    );
}

#[test]
fn a_player_can_change_browsers_in_mid_game() {
    let [mut ann, mut ben] = after::<Position>(&["f5"]);
    let mut chat_app = Player::<Position>::new(3);
    chat_app.hears(&ben.turn("d6"), News::Taken);
    assert!(chat_app.game().was_only_opened());
    let from_there = chat_app.turn("c3");
    ben.hears(&from_there, News::Taken);
    let mut twin = Player::<Position>::new(4);
    twin.device.import_from(&ann.device);
    twin.hears(&from_there, News::Own);
    assert_eq!(
        (twin.moves().as_str(), twin.game().waiting()),
        ("f5d6c3", Waiting::Friend)
    );
    ann.hears(&ben.turn("d3"), News::TakenWithOwnMoves);
    assert_eq!(ann.moves(), "f5d6c3d3");
}

#[test]
fn a_pass_keeps_the_turn_and_reaches_the_friend() {
    // Black has no move after c1.
    let [mut ann, mut ben] = after::<Position>(&["d3", "c3", "b3", "b2", "f5", "a3", "a1"]);
    ben.play("c1");
    assert!(ben.is_own_turn() && ben.game().to_send().is_none());
    ann.hears(&ben.turn("e3"), News::Taken);
    assert!(ann.is_own_turn());
    assert_eq!(ann.game().game().fresh_moves().len(), 2);
}

#[test]
fn an_ending_reaches_both_and_is_kept_once() {
    let [mut ann, mut ben] = after::<Position>(&["e6", "f4", "e3", "f6", "g5", "d6", "e7", "f5"]);
    ann.play("c5");
    assert_eq!(ann.device.cues.last(), Some(&Cue::End(Finish::Won)));
    assert_eq!(ann.device.records::<KeptGame>().len(), 1);
    ann.undo();
    assert_eq!(ann.device.records::<KeptGame>(), []);
    let last = ann.turn("c5");
    ben.hears(&last, News::Taken);
    ben.ignores(&last, News::NothingNew);
    assert_eq!(
        [&ann, &ben].map(|player| player.game().finish()),
        [Some(Finish::Won), Some(Finish::Lost)]
    );
    assert_eq!(
        [&ann, &ben].map(|player| player.device.records::<KeptGame>().len()),
        [1, 1]
    );
    assert_eq!(
        (ben.game().to_send(), ben.game().waiting()),
        (None, Waiting::Nothing)
    );
}

#[test]
fn a_resignation_that_crosses_a_move_still_ends_the_game() {
    let [mut ann, mut ben] = after::<TicTacToe>(&["b2"]);
    let crossing = ben.turn("a1");
    ann.resign();
    ben.hears(&ann.send(), News::Taken);
    ann.ignores(&crossing, News::TooLate);
    assert_eq!(
        [&ann, &ben].map(|player| player.game().finish()),
        [Some(Finish::Lost), Some(Finish::Won)]
    );
}

#[test]
fn two_who_both_ask_for_a_rematch_get_one_game_with_sides_swapped() {
    let [mut ann, mut ben] = after::<TicTacToe>(&["a1", "b1", "a2", "b2", "a3"]);
    for player in [&mut ann, &mut ben] {
        player.open(&player.game().rematch_link()).unwrap();
    }
    assert_eq!(
        (ann.game().side, ann.game().waiting()),
        (Side::Second, Waiting::Sending)
    );
    let invitation = ann.send();
    ben.hears(&invitation, News::NothingNew);
    ann.hears(&ben.turn("b2"), News::Taken);
    assert_eq!(ann.device.records::<FriendGame<TicTacToe>>().len(), 2);
    let mut fresh = Player::<TicTacToe>::new(3);
    fresh.hears(&invitation, News::Taken);
    assert!(fresh.is_own_turn());
}

#[test]
fn names_travel_as_text_and_never_replace_one_that_is_set() {
    let mut ann = Player::<TicTacToe>::starting(1);
    let names = |own: &str, friend: &str| Names {
        own: own.into(),
        friend: friend.into(),
    };
    ann.act(Action::Rename(names(" <b>あ&g=\u{202e}🙂 ", "")));
    let mut ben = Player::<TicTacToe>::new(2);
    ben.hears(&ann.turn("a1"), News::Taken);
    assert_eq!(ben.game().names, names("", "<b>あ&g=🙂"));
    ben.act(Action::Rename(names("B", "Mum")));
    ann.hears(&ben.turn("b1"), News::Taken);
    assert_eq!(ann.game().names.tidy(), names("<b>あ&g=🙂", "B"));
}

#[test]
fn each_game_is_listed_with_what_it_waits_for_and_unplayed_ones_not_at_all() {
    let [mut ann, _] = after::<TicTacToe>(&["b2", "a1"]);
    let new_game = new_game_link::<TicTacToe>();
    for sends in [false, true] {
        ann.open(&new_game).unwrap();
        ann.play("b2");
        sends.then(|| ann.send());
    }
    for _ in 0..3 {
        ann.open(&new_game).unwrap();
    }
    let mut listed = Vec::from_iter(
        FriendGame::<TicTacToe>::summaries(&ann.device.store)
            .iter()
            .map(|game| game.waiting),
    );
    listed.sort();
    assert_eq!(
        listed,
        [Waiting::OwnMove, Waiting::Sending, Waiting::Friend]
    );
    assert_eq!(ann.device.records::<FriendGame<TicTacToe>>().len(), 4);
}

#[test]
fn the_visitor_can_take_either_side_and_invite_before_moving() {
    let (mut ann, mut ben) = (Player::<Position>::starting(1), Player::<Position>::new(2));
    ann.act(Action::ChooseSide(Side::Second));
    ben.hears(&ann.send(), News::Taken);
    ann.hears(&ben.turn("f5"), News::Taken);
    assert_eq!(
        (ann.game().side, ann.game().can_choose_side()),
        (Side::Second, false)
    );

    let (mut ann, mut ben) = (Player::<Position>::starting(1), Player::<Position>::new(2));
    ben.hears(&ann.game().early_invitation().unwrap(), News::Taken);
    ann.act(Action::Sent(ann.game().turns()));
    assert_eq!(
        (ben.game().waiting(), ann.game().can_choose_side()),
        (Waiting::Friend, false)
    );
    ben.hears(&ann.turn("f5"), News::Taken);
    assert!(ben.is_own_turn());
}

#[test]
fn resigning_before_anything_was_sent_is_no_loss() {
    let mut ann = Player::<Position>::starting(1);
    ann.play("f5");
    let game = ann.resign();
    assert_eq!(
        (game.news, game.finish(), ann.moves()),
        (Some(News::CalledOff), None, String::new())
    );
    assert_eq!(FriendGame::<Position>::summaries(&ann.device.store), []);
}

#[test]
fn a_resignation_from_the_visitors_other_browser_is_taken_up() {
    let [mut ann, _] = after::<Position>(&["f5", "d6"]);
    let mut tablet = Player::<Position>::new(3);
    tablet.device.import_from(&ann.device);
    tablet.open(&ann.game().link()).unwrap();
    tablet.resign();
    ann.hears(&tablet.send(), News::Own);
    assert_eq!(
        (ann.game().finish(), ann.device.records::<KeptGame>().len()),
        (Some(Finish::Lost), 1)
    );
}

#[test]
fn a_notice_about_a_link_goes_with_the_next_move() {
    let [mut ann, mut ben] = after::<Position>(&["f5"]);
    let link = ben.turn("d6");
    ann.hears(&link, News::Taken);
    let game = ann
        .device
        .try_link::<Route<Position>>(&link)
        .ok()
        .unwrap()
        .game
        .unwrap();
    let mut page = ann.device.open(&game.save_name(), game);
    assert_eq!(page.model().news, Some(News::NothingNew));
    ann.device
        .send(&mut page, Action::Play(Position::typed("c3")));
    assert_eq!(page.model().news, None);
}

#[test]
fn a_backup_carries_a_game_on_and_never_rolls_it_back() {
    let [mut ann, mut ben] = after::<Position>(&["f5"]);
    let mut tablet = Player::<Position>::new(3);
    tablet.device.import_from(&ann.device);
    ann.hears(&ben.turn("d6"), News::Taken);
    assert_eq!(ann.device.import_from(&tablet.device).added, 0);
    assert_eq!(tablet.device.import_from(&ann.device).set_aside, 0);
    assert_eq!(
        tablet.device.records::<FriendGame<Position>>(),
        [ann.game()]
    );
    assert_eq!(ann.device.import_from(&ben.device).set_aside, 1);
}

#[test]
fn a_resignation_is_reviewed_only_once_it_is_sent() {
    let [mut ann, _] = after::<Position>(&["f5", "d6"]);
    ann.resign();
    assert_eq!(ann.device.records::<KeptGame>(), []);
    ann.send();
    assert_eq!(ann.device.records::<KeptGame>().len(), 1);
}

#[test]
fn what_the_visitor_calls_a_friend_is_not_sent() {
    let [mut ann, mut ben] = after::<TicTacToe>(&[]);
    ann.act(Action::Rename(Names::new("Black", "Slowcoach")));
    let link = ann.turn("a1");
    assert!(!link.contains("Slowcoach"), "{link}");
    ben.hears(&link, News::Taken);
    assert_eq!(ben.game().names, Names::new("", "Black"));
}

#[test]
fn what_a_released_link_calls_the_visitor_goes_to_no_other_friend() {
    let [mut ann, mut ben] = after::<TicTacToe>(&[]);
    ann.act(Action::Rename(Names::new("Black", "")));
    ben.hears(
        &ann.turn("a1").replace("&g=", "&to=Slowcoach&g="),
        News::Taken,
    );
    assert_eq!(ben.game().names.own, "Slowcoach");
    assert_eq!(
        [&ann, &ben].map(|player| usual_name(&player.device.store)),
        ["Black", ""]
    );
}
