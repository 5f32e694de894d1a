use asobiba_play::othello::play::{Action, OwnAction};
use asobiba_play::othello::{BoardName, Opponent, Route, Terms};
use asobiba_rules::Game;
use asobiba_rules::othello::{Colour, Position};

use super::{Page, computer, entries};
use crate::support::{Device, work};

fn giving(handicap: u8) -> OwnAction {
    OwnAction::Choose(Opponent {
        handicap,
        ..Opponent::default()
    })
}

fn start(page: &Page) -> Position {
    *page.game.tree.setup()
}

#[test]
fn it_holds_through_a_reload_and_from_game_to_game_and_is_never_dealt_moves() {
    let mut page = Page::new(1);
    page.own(OwnAction::Agree(Terms {
        minutes: None,
        balanced: true,
    }));
    page.own(giving(1));
    page.own(giving(3));
    assert!(work(&*page).is_empty());
    page.play("e3f3");
    let mut page = Page::open(Device::on(page.device.disk, 2), BoardName::Play);
    assert_eq!(
        (start(&page), page.moves()),
        (Position::handicapped(3), "e3f3".into())
    );
    page.send(Action::Reset);
    assert_eq!(
        (start(&page), page.moves()),
        (Position::handicapped(3), String::new())
    );
    page.own(OwnAction::Choose(computer(1, Colour::Black)));
    assert_eq!((start(&page), page.kept()), (Position::START, Vec::new()));
}

#[test]
fn a_change_in_the_middle_starts_a_game_and_the_old_one_can_be_brought_back() {
    let mut page = Page::new(1);
    page.play("f5d6");
    page.own(giving(2));
    assert_eq!(*page.game.state(), Position::handicapped(2));
    page.device.bring_back(&mut page.driver);
    assert_eq!(
        (start(&page), page.moves()),
        (Position::START, "f5d6".into())
    );
    page.own(OwnAction::Choose(computer(1, Colour::Black)));
    assert_eq!(page.moves(), "f5d6");
}

#[test]
fn its_game_is_kept_shared_exported_and_reviewed() {
    let mut page = Page::new(1);
    page.own(giving(4));
    while let Some(square) = page.game.state().legal_moves().next() {
        page.send(Action::Play(square));
    }
    let (line, [kept]) = (page.game.tree.played(), &page.kept_games()[..]) else {
        panic!("one game is kept");
    };
    assert_eq!(kept.line().states, line.states);
    assert!(page.counted_levels().is_empty());

    let friend =
        Page::new(2).follow(&Route::moves(BoardName::Play, start(&page), &line.moves).to_string());
    assert_eq!(
        (
            friend.game.state().outcome(),
            friend.game.opponent().handicap
        ),
        (line.end().outcome(), 4)
    );
    for text in [
        kept.to_pgn(Default::default()),
        kept.to_ggf(Default::default()),
    ] {
        assert!(
            entries(&text)[0]
                .session
                .starts_with(&Position::handicapped(4).to_string())
        );
    }
    let mut review = page.review();
    review.answer_all(|_, _| 0);
    assert_eq!(review.reviewer.leads().len(), line.moves.len());
}
#[test]
fn one_that_came_by_link_stays_through_a_reset() {
    let link = Route::moves(
        BoardName::Play,
        Position::handicapped(2),
        &["e3".parse().unwrap()],
    );
    let mut page = Page::new(1).follow(&link.to_string());
    page.send(Action::Reset);
    assert_eq!(*page.game.state(), Position::handicapped(2));
}
