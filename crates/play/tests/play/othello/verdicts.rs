//! What is called a mistake, and whose it is.

use asobiba_play::Model;
use asobiba_play::othello::play::{self, OwnAction};
use asobiba_play::othello::review::Action;
use asobiba_play::othello::school::Mistake;
use asobiba_play::othello::{Edit, KeptGame, Mine, Terms};
use asobiba_protocol::othello::BalancedStart;
use asobiba_protocol::othello_study::{Probe, Reach};
use asobiba_rules::othello::{Colour, Position, Square, Symmetry};

use super::engine::with_book;
use super::screens::Screen;
use super::{Analyse, Page, Reviewing, computer, squares};
use crate::support::requests;

const DEAL: &str = "f5d6c3d3c4f4c5b3";

impl<M: Model> Screen<M> {
    /// The engine finds every move even but `rival` in that position, which is worth more at first and on a closer look.
    fn answer_preferring(&mut self, rival: (Position, Square), [first, closer]: [i8; 2]) {
        while let Some(probe) = self.probes().pop() {
            let is_closer = matches!(probe.reach, Reach::Search(_));
            let lead = if is_closer { closer } else { first };
            self.answer(probe, &|position, square| {
                lead * i8::from((position, square) == rival)
            });
        }
    }
}

/// A review of six moves, and another move for the first.
fn short_review() -> (Reviewing, (Position, Square)) {
    let mut page = Analyse::new(1);
    page.load("f5d6c3d3c4f4");
    (page.review(), (Position::START, squares("d3")[0]))
}

#[test]
fn an_estimate_is_a_mistake_only_if_a_closer_look_finds_a_loss_beyond_the_margin() {
    for (leads, is_mistake) in [([12, 0], false), ([12, 2], false), ([4, 8], true)] {
        let (mut page, rival) = short_review();
        page.answer_preferring(rival, leads);
        assert!(page.reviewer.is_complete());
        assert_eq!(page.mistakes(), Vec::from_iter(is_mistake.then_some(0)));
        assert_eq!(
            page.reviewer.judgement(0).unwrap().is_as_good(),
            !is_mistake
        );
    }
}

#[test]
fn a_review_calls_nothing_and_is_not_complete_while_its_closer_looks_are_due() {
    let (mut page, rival) = short_review();
    let is_closer = |probe: &Probe| matches!(probe.reach, Reach::Search(_));
    while let Some(probe) = page.probes().pop().filter(|probe| !is_closer(probe)) {
        page.answer(probe, &|position, square| {
            20 * i8::from((position, square) == rival)
        });
        assert_eq!(page.mistakes(), [0usize; 0]);
    }
    assert_eq!(
        (page.probes().len(), page.reviewer.is_complete()),
        (2, false)
    );
}

#[test]
fn closer_looks_are_stored_and_turned_with_the_game_and_an_older_review_gets_them() {
    let (mut page, rival) = short_review();
    page.answer_preferring(rival, [12, 0]);
    let turned = |page: Reviewing| {
        let mut page = page.analyse("#/othello/analyse");
        page.edit(Edit::Turn(Symmetry::ALL[1]));
        page.review()
    };
    let page = turned(page);
    assert_eq!(
        (page.probes(), page.mistakes()),
        (vec![], Vec::<usize>::new())
    );

    let mut page = turned(page);
    let (name, kept) = page.device.store.records::<KeptGame>().remove(0);
    let mut stored = serde_json::to_value(kept.data).unwrap();
    stored["game"]
        .as_object_mut()
        .unwrap()
        .remove("closerLooks")
        .unwrap();
    page.device
        .plant(&format!("othello-game:{name}"), 2, 5, &stored.to_string());
    let mut page = page.reloaded();
    assert_eq!(
        (page.probes().len(), page.mistakes()),
        (2, Vec::<usize>::new())
    );
    page.answer_preferring(rival, [12, 9]);
    assert_eq!(page.reloaded().mistakes(), [0]);
}

#[test]
fn the_graph_starts_at_the_worth_of_the_first_position() {
    let (mut page, rival) = short_review();
    assert_eq!(page.reviewer.starting_lead(), 0);
    page.answer_preferring(rival, [12, 12]);
    assert_eq!(page.reviewer.starting_lead(), 12);
}

#[test]
fn a_second_try_gets_a_closer_look_too() {
    let (mut page, rival) = short_review();
    page.answer_preferring(rival, [12, 12]);
    page.send(Action::TryAgain);
    page.play("c4");
    page.answer_all(|_, _| 12);
    assert!(page.remark().unwrap().judged.is_checked);
}

#[test]
fn the_opening_of_a_perfect_game_has_no_mistake() {
    let moves = squares("f5d6c3d3c4f4f6f3e6e7d7c5b6d8c6c7d2b5a5a6");
    let mut page = Reviewing::of(Position::START, &moves);
    let mut engine = with_book();
    while let Some(probe) = page.probes().into_iter().next() {
        page.device.answer(
            &mut page.driver,
            probe,
            engine.probe(probe, &|| false, &|_| {}),
        );
    }
    assert!(page.reviewer.is_complete());
    assert_eq!(page.mistakes(), [0usize; 0]);
}

/// Black plays one move after the deal, and resigns.
fn dealt_game() -> Page {
    let mut page = Page::new(1);
    page.own(OwnAction::Agree(Terms {
        minutes: None,
        balanced: true,
    }));
    page.choose(computer(3, Colour::Black));
    let deal = requests::<BalancedStart>(&*page).remove(0);
    page.device.answer(&mut page.driver, deal, squares(DEAL));
    let own = page.game.state().legal_moves().next().unwrap();
    page.send(play::Action::Play(own));
    page.send(play::Action::Resign(Colour::Black.into()));
    page
}

/// An engine that finds every move of the game a blunder.
fn review_harshly(page: Page) -> Reviewing {
    let (line, mut page) = (page.record().line(), page.review());
    page.answer_all(|position, square| {
        let is_played = (line.states.iter().zip(&line.moves)).any(|it| it == (&position, &square));
        if is_played { -10 } else { 10 }
    });
    page
}

#[test]
fn dealt_moves_are_nobodys_mistakes() {
    let mut page = review_harshly(dealt_game());
    assert_eq!(
        (page.reviewer.mistakes(None), page.reviewer.leads().len()),
        (vec![8], 9)
    );
    assert!((0..8).all(|index| page.reviewer.judgement(index).is_none()));
    page.send(Action::ChooseSide(Mine::White));
    let kept = page.device.records::<Mistake>();
    assert_eq!(
        Vec::from_iter(kept.iter().map(|it| it.played)),
        page.reviewer.line.moves[8..]
    );
    page.send(Action::Seek(5));
    assert_eq!(page.remark(), None);
}

#[test]
fn moves_that_came_by_a_link_are_not_the_visitors() {
    let mut page = Page::with_game(Position::START, &squares(DEAL));
    page.choose(computer(3, Colour::Black));
    let own = page.game.state().legal_moves().next().unwrap();
    page.send(play::Action::Play(own));
    while page.work() {}
    let mut page = review_harshly(page);
    page.send(Action::ChooseSide(Mine::Black));
    assert!(page.reviewer.mistakes(None).contains(&4));
    assert_eq!(page.mistakes(), [8]);
    assert_eq!(page.device.records::<Mistake>().len(), 1);
}

#[test]
fn a_dealt_move_that_an_earlier_release_kept_is_not_asked_unless_it_was_also_played() {
    let mut page = dealt_game();
    let line = page.record().line();
    for index in [4, 8] {
        let (position, played) = (line.states[index], line.moves[index]);
        let best = position.legal_moves().find(|&it| it != played).unwrap();
        let json = format!(
            r#"{{"position":"{position}","played":"{played}","best":"{best}","loss":9,"recall":{{"run":0,"misses":0,"due":0,"at":0}}}}"#
        );
        page.device
            .plant(&format!("othello-mistake:{index}"), 1, 5, &json);
    }
    let asked = |page: &Page| Mistake::all(&page.device.store, 0).len();
    assert_eq!(
        (page.device.records::<KeptGame>().len(), asked(&page)),
        (1, 1)
    );

    page.own(OwnAction::Agree(Terms::default()));
    page.own(OwnAction::NewGame(Default::default()));
    page.play(DEAL);
    assert_eq!(asked(&page), 2);
}

#[test]
fn the_coach_warns_only_if_a_closer_look_agrees() {
    for (closer, warns) in [(3, false), (15, true)] {
        let mut page = Page::new(1);
        page.switch_coach_on();
        page.play("f5");
        page.answer_preferring((Position::START, squares("d3")[0]), [20, closer]);
        let loss = page.warning().map(|warning| warning.loss);
        assert_eq!(loss, warns.then_some(15));
    }
}
