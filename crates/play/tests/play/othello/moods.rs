use asobiba_play::Mood;
use asobiba_play::othello::play::{Action, OwnAction};
use asobiba_play::versus::Side;
use asobiba_protocol::othello_study::{Basis, Score, Survey};
use asobiba_rules::othello::{Colour, Square};

use super::engine::{minimax, random_game};
use super::{Page, WIPE_OUT, computer, squares};

impl Page {
    /// The computer's moves too.
    fn play_both(&mut self, moves: &[Square]) {
        for &square in moves {
            match self.searches().first() {
                Some(&search) => {
                    let moves = vec![Score {
                        square,
                        discs: 0,
                        basis: Basis::Book,
                    }];
                    self.device.answer(
                        &mut self.driver,
                        search,
                        Survey {
                            moves,
                            line: Vec::new(),
                        },
                    );
                    self.device.end_wait(&mut self.driver);
                }
                None => self.send(Action::Play(square)),
            }
        }
    }
}

#[test]
fn the_animal_thinks_then_goes_by_a_clear_lead_and_sulks_or_cheers_at_the_end() {
    for (visitors_lead, expected) in [
        (8, Mood::Worried),
        (7, Mood::Calm),
        (-7, Mood::Calm),
        (-8, Mood::Pleased),
    ] {
        let mut page = Page::new(1);
        page.own(OwnAction::Choose(computer(1, Colour::Black)));
        assert!(page.probes().is_empty() && page.mood() == Mood::Calm);
        page.play("f5");
        assert_eq!(page.mood(), Mood::Thinking);
        page.play_both(&squares("d6"));
        page.answer_all(|_, _| visitors_lead);
        assert_eq!(page.mood(), expected);
        assert!(!page.game.helped);
        page.send(Action::Resign(Side::First));
        assert_eq!(page.mood(), Mood::Cheering);
    }
    let mut page = Page::new(1);
    page.own(OwnAction::Choose(computer(1, Colour::Black)));
    page.play_both(&squares(WIPE_OUT));
    assert_eq!(page.mood(), Mood::Sulking);
}

#[test]
fn near_the_end_it_agrees_with_minimax() {
    let mut seen = Vec::new();
    for seed in 0..20 {
        let mut page = Page::new(1);
        page.own(OwnAction::Choose(computer(1, Colour::Black)));
        page.play_both(&Vec::from_iter(random_game(seed).into_iter().take(52)));
        let position = *page.game.state();
        if page.game.is_own_turn() {
            page.hear_engine();
            let lead = position
                .legal_moves()
                .map(|square| minimax(position, square))
                .max()
                .unwrap();
            assert_eq!(
                page.mood(),
                [Mood::Pleased, Mood::Calm, Mood::Worried][(lead.signum() + 1) as usize]
            );
            seen.push(page.mood());
        }
    }
    assert!(seen.contains(&Mood::Pleased) && seen.contains(&Mood::Worried));
}
