//! Review, with engines whose answers the tests choose.

use std::collections::HashMap;

use asobiba_play::othello::review::{Action, Story, Verdict};
use asobiba_play::othello::school::Mistake;
use asobiba_play::othello::{KeptGame, session_of};
use asobiba_protocol::othello_study::{Probe, Reach, Unhurried};
use asobiba_rules::Game;
use asobiba_rules::othello::{Colour, Position, Square};

use super::engine::{for_side, minimax, pretended, random_game};
use super::{Reviewing, WIPE_OUT, squares};
use crate::support::requests;

#[test]
fn an_endgames_review_is_minimaxs_and_blames_only_a_move_that_changed_the_result() {
    let mut turned = 0;
    for seed in 0..60 {
        let game = random_game(seed);
        let (early, moves) = game.split_at(game.len().min(53));
        let positions = session_of(Position::START, &game).states()[early.len()..].to_vec();
        if moves.is_empty() {
            continue;
        }
        let mut page = Reviewing::of(positions[0], moves);

        page.answer_all(minimax);

        let lead_after = |index: usize| {
            for_side(
                positions[index].turn(),
                minimax(positions[index], moves[index]),
            )
        };
        let lead_before = |index: usize| {
            let position = positions[index];
            for_side(
                position.turn(),
                position
                    .legal_moves()
                    .map(|square| minimax(position, square))
                    .max()
                    .unwrap(),
            )
        };
        let last_turn = (0..moves.len())
            .rfind(|&index| lead_before(index).signum() != lead_after(index).signum());
        let review = &page.reviewer;
        assert_eq!(
            review.leads(),
            Vec::from_iter((0..moves.len()).map(lead_after))
        );
        assert_eq!(
            review.story(),
            Some(last_turn.map_or(Story::AsItBegan, Story::Turned))
        );
        assert!(review.chosen().all(|(_, judged)| judged.exact));
        turned += usize::from(last_turn.is_some());
    }
    assert!(turned >= 5);
}

/// The wipe-out, or its start, with an engine that sees these leads for Black before each move.
fn story_of(length: usize, leads: [i8; 9]) -> Option<Story> {
    let moves = squares(WIPE_OUT);
    let positions = session_of(Position::START, &moves).states().to_vec();
    let leads: HashMap<_, _> = positions.into_iter().zip(leads).collect();
    let mut page = Reviewing::of(Position::START, &moves[..length]);

    page.answer_all(|position, square| {
        // A move of the game is worth what comes of it, and any other keeps the lead.
        let next = leads.get(&position.play(square).unwrap());
        for_side(position.turn(), *next.unwrap_or(&leads[&position]))
    });
    page.reviewer.story()
}

#[test]
fn a_game_turns_at_a_clear_mistake_and_otherwise_slips_away() {
    assert_eq!(
        story_of(9, [0, 0, 0, 0, 12, 12, 12, 12, 64]),
        Some(Story::Turned(3))
    );
    assert_eq!(
        story_of(9, [0, 0, 9, -5, 2, 2, 2, 2, 64]),
        Some(Story::Turned(3))
    );
    // An estimated loss of 4 is within the estimates' own error.
    assert_eq!(
        story_of(9, [-2, -2, -2, -2, 2, 2, 2, 2, 64]),
        Some(Story::SlippedAway(7))
    );
    assert_eq!(
        story_of(9, [0, 0, 2, 2, 4, 4, 30, 30, 64]),
        Some(Story::SlippedAway(7))
    );
    assert_eq!(
        story_of(8, [0, 0, 0, 0, 12, 12, 12, 12, 64]),
        Some(Story::Unfinished)
    );
}

#[test]
fn a_move_that_takes_every_disc_is_proven_and_so_is_the_lead_before_it() {
    let mut page = Reviewing::of(Position::START, &squares(WIPE_OUT));

    page.answer_all(|_, _| 0);
    let remarks = [9, 8, 7].map(|moves| {
        page.send(Action::Seek(moves));
        let remark = page.remark().unwrap();
        (remark.judged.exact, remark.is_lead_proven)
    });
    assert_eq!(remarks, [(true, true), (false, true), (false, false)]);
}

#[test]
fn a_review_is_rough_first_proven_from_24_empty_squares_and_then_kept() {
    let game = random_game(1);
    let mut page = Reviewing::of(Position::START, &game);

    for _ in &game {
        page.answer(page.probes()[0], &|_, _| 0);
    }
    assert_eq!(
        (page.reviewer.leads().len(), page.reviewer.is_complete()),
        (60, false)
    );
    page.answer_all(|_, _| 0);
    let judged = |page: &Reviewing| Vec::from_iter(page.reviewer.chosen());
    let found = judged(&page);
    let proven = found.iter().filter(|(_, judged)| judged.exact);
    assert_eq!((proven.count(), page.reviewer.is_complete()), (24, true));

    let (name, _) = page.device.store.records::<KeptGame>().remove(0);
    let page = page.review_at(&format!("#/othello/analyse?game={name}&review"));
    assert_eq!((page.probes(), judged(&page)), (Vec::new(), found));
    assert_eq!(page.reviewer.line.moves, game);
}

fn further_probes(page: &Reviewing) -> Vec<Probe> {
    requests(&**page)
        .into_iter()
        .map(|Unhurried(probe)| probe)
        .collect()
}

/// A complete review in which the game's move with 26 empty squares seems to lose so much, and no other loses anything.
fn review_that_blames_26(loss: i8) -> (Reviewing, Square) {
    let game = random_game(1);
    let mut page = Reviewing::of(Position::START, &game);
    let blamed = page.reviewer.line.states[34];
    page.answer_all(|position, square| {
        if position == blamed && square != game[34] {
            loss
        } else {
            0
        }
    });
    page.send(Action::ChooseSide(blamed.turn().into()));
    (page, game[34])
}

fn prove_further(page: &mut Reviewing, worth: impl Fn(Position, Square) -> i8) {
    let before = Vec::from_iter(page.reviewer.chosen());
    while let Some(&probe) = further_probes(page).first() {
        assert!(page.reviewer.is_complete() && page.reviewer.chosen().eq(before.clone()));
        page.device
            .answer(&mut page.driver, Unhurried(probe), pretended(probe, &worth));
    }
}

#[test]
fn an_open_review_goes_on_to_prove_from_26_and_withdraws_a_mistake_that_this_clears() {
    let (mut page, _) = review_that_blames_26(10);
    let asked = further_probes(&page)
        .into_iter()
        .map(|it| (it.position.empties(), it.reach));
    assert!(asked.eq([(25, Reach::Proof), (26, Reach::Proof)]));
    assert_eq!(
        (page.mistakes(), page.device.records::<Mistake>().len()),
        (vec![34], 1)
    );

    prove_further(&mut page, |_, _| 0);
    assert_eq!(
        (page.mistakes(), page.device.records::<Mistake>().len()),
        (vec![], 0)
    );
    assert_eq!(page.cursor(), 35, "the board stays where it was");

    let page = page.reloaded();
    assert_eq!(
        page.reviewer
            .chosen()
            .filter(|(_, judged)| judged.exact)
            .count(),
        26
    );
    assert!(page.probes().is_empty() && further_probes(&page).is_empty());
}

#[test]
fn a_further_proof_finds_a_mistake_and_a_second_try_there_still_gets_its_verdict() {
    let (mut page, played) = review_that_blames_26(0);
    let blamed = page.reviewer.line.states[34];
    let others = Vec::from_iter(blamed.legal_moves().filter(|&square| square != played));
    let worth = |position, square| {
        if (position, square) == (blamed, others[0]) {
            12
        } else {
            0
        }
    };
    prove_further(&mut page, worth);
    let judged = page.reviewer.judgement(34).unwrap();
    assert_eq!(
        (page.mistakes()[0], judged.exact, judged.loss()),
        (34, true, 12)
    );

    page.send(Action::Seek(35));
    page.send(Action::TryAgain);
    page.send(Action::Play(others[1]));
    assert!(
        page.answer_all(worth)
            .iter()
            .all(|probe| probe.reach != Reach::Proof)
    );
    let judged = page.remark().unwrap().judged;
    assert!(judged.is_mistake() && !judged.exact);
}

/// Chick loses to Pig by so much, and with so many moves open, that one proof takes minutes.
const ROUT: &str = "f5f6c4f4g7c5e6d6f3c3b2g3c6g5h2b5g6e3a5h8e2d7g8b6b7g4f7c2c1d2h6b4d3d1e1f8d8a1g2h3f2a8h4e7e8g1b3b1h5f1c7c8a7b8a2a3h7h1a4a6";

fn proven_moves(page: &Reviewing) -> Vec<u32> {
    let proven = page.reviewer.chosen().filter(|(_, judged)| judged.exact);
    Vec::from_iter(proven.map(|(index, _)| page.reviewer.line.states[index].empties()))
}

#[test]
fn a_rout_is_reviewed_without_its_slowest_proofs_which_come_afterwards() {
    let white_leads = |position: Position, _| for_side(position.turn(), -48);
    let mut page = Reviewing::of(Position::START, &squares(ROUT));
    let asked = page.answer_all(white_leads);
    let proofs = asked.iter().filter(|probe| probe.reach == Reach::Proof);
    assert_eq!(proofs.map(|it| it.position.empties()).max(), Some(20));
    let first_left_out = page.reviewer.line.states[36];
    let looks = asked.iter().filter(|it| it.position == first_left_out);
    assert!(looks.map(|it| it.reach).eq([6, 12].map(Reach::Depth)));
    assert!(page.reviewer.is_complete());

    let mut page = page.reloaded();
    assert!(page.probes().is_empty());
    assert_eq!(proven_moves(&page), Vec::from_iter((1..=20).rev()));

    prove_further(&mut page, white_leads);
    let page = page.reloaded();
    assert_eq!(proven_moves(&page), Vec::from_iter((1..=26).rev()));
}

#[test]
fn the_same_moves_are_proven_at_once_while_the_game_is_open() {
    let mut page = Reviewing::of(Position::START, &squares(ROUT));
    page.answer_all(|position, _| for_side(position.turn(), -28));
    assert_eq!(proven_moves(&page), Vec::from_iter((1..=24).rev()));
}

#[test]
fn a_proof_that_finds_a_rout_is_still_a_proof_after_a_reload() {
    let mut page = Reviewing::of(Position::START, &squares(ROUT));
    while let Some(&probe) = page.probes().first() {
        let lead = if probe.reach == Reach::Proof { -48 } else { 0 };
        page.answer(probe, &|position, _| for_side(position.turn(), lead));
    }
    let page = page.reloaded();
    assert_eq!(proven_moves(&page), Vec::from_iter((1..=24).rev()));
}

#[test]
fn the_estimated_loss_that_starts_a_rout_is_never_passed_off_as_a_proof() {
    let mut page = Reviewing::of(Position::START, &squares(ROUT));
    let (blamed, played) = (page.reviewer.line.states[38], page.reviewer.line.moves[38]);
    let best = blamed.legal_moves().find(|&it| it != played).unwrap();
    let answer_all = |page: &mut Reviewing| {
        while let Some(&probe) = page.probes().first() {
            let before_the_rout = if probe.reach == Reach::Proof { 6 } else { 20 };
            page.answer(probe, &|position, square| {
                let is_open = position.empties() > 22 || (position, square) == (blamed, best);
                for_side(position.turn(), if is_open { before_the_rout } else { -48 })
            });
        }
    };
    answer_all(&mut page);
    let judged = page.reviewer.judgement(38).unwrap();
    assert!(judged.is_mistake() && !judged.exact);
    assert_eq!(proven_moves(&page)[..3], [24, 23, 20]);

    page.send(Action::Seek(39));
    page.send(Action::TryAgain);
    page.send(Action::Play(best));
    answer_all(&mut page);
    let judged = page.remark().unwrap().judged;
    assert_eq!((judged.exact, judged.black_lead()), (true, 6));
}

#[test]
fn a_review_stands_if_its_further_proofs_fail() {
    let (mut page, _) = review_that_blames_26(10);
    let probe = further_probes(&page)[0];
    page.device.fail(&mut page.driver, Unhurried(probe));
    assert!(further_probes(&page).is_empty() && page.mistakes() == [34]);
}

/// A random game, with an engine whose scores swing widely.
fn wild_review(seed: u64, side: Colour) -> Reviewing {
    let mut page = Reviewing::of(Position::START, &random_game(seed));
    page.answer_all(|position, square| {
        ((position.empties() as usize * 7 + square.index() * 13) % 21) as i8 * 2 - 20
    });
    assert_eq!(page.mine, None, "a game from outside is nobody's");
    assert!(page.device.records::<Mistake>().is_empty());
    page.send(Action::ChooseSide(side.into()));
    page
}

#[test]
fn the_move_that_the_verdict_names_is_first_in_the_list_on_the_board_and_in_your_mistakes() {
    let mut told = 0;
    for (seed, side) in (0..12).zip([Colour::Black, Colour::White].into_iter().cycle()) {
        let page = wild_review(seed, side);
        let verdict = page.reviewer.verdict(Some(side)).unwrap();
        let (Verdict::Decided(index) | Verdict::SlippedAway(index) | Verdict::Costliest(index)) =
            verdict
        else {
            panic!("game {seed} has no mistake");
        };
        let position = page.reviewer.line.states[index];
        assert_eq!(
            (page.mistakes()[0], page.cursor(), position.turn()),
            (index, index + 1, side)
        );
        assert!(
            page.device
                .records::<Mistake>()
                .iter()
                .any(|it| it.position == position)
        );
        told += usize::from(verdict != Verdict::Costliest(index));
    }
    assert!(told >= 3);
}

#[test]
fn no_tap_changes_the_game_and_a_reload_keeps_the_side_and_the_question() {
    let mut page = wild_review(1, Colour::White);
    let stored = page.device.disk.entries.borrow().clone();
    page.send(Action::TryAgain);
    let index = page.question().unwrap();
    let line = page.reviewer.line.clone();
    let other = line.states[index]
        .legal_moves()
        .find(|&square| square != line.moves[index]);
    page.send(Action::Play(other.unwrap()));
    page.answer_all(|_, _| 0);
    assert!(page.remark().unwrap().is_second_try);
    assert_eq!(*page.device.disk.entries.borrow(), stored);

    let page = page.reloaded();
    assert_eq!(
        (page.question(), page.side()),
        (Some(index), Some(Colour::White))
    );
    assert_eq!(page.reviewer.line.moves, line.moves);
}
