use std::collections::BTreeSet;

use asobiba_play::othello::play::{Action, Counting, Match, OwnAction};
use asobiba_play::othello::{BoardName, Opponent, Source};
use asobiba_rules::othello::{Colour, transcript};
use asobiba_rules::{Dice, SeededDice};
use proptest::prelude::*;

use super::{Page, computer};
use crate::support::{Device, seeded};

/// A visitor who mostly plays on, and now and then does anything else.
fn some_action(game: &Match, dice: &mut SeededDice) -> Action {
    let legal: Vec<_> = game.state().legal_moves().collect();
    let is_computer = dice.below(4) > 0;
    match dice.below(if legal.is_empty() { 20 } else { 300 }) {
        0..9 => Action::Undo,
        9..13 => Action::Redo,
        13 => Action::Reset,
        14 => Action::Own(OwnAction::Choose(Opponent {
            handicap: if is_computer { 0 } else { dice.below(3) as u8 },
            computer: is_computer,
            level: 1 + dice.below(10) as u8,
            side: [Colour::Black, Colour::White][dice.below(2)],
        })),
        15 => Action::Hint,
        16..20 => Action::Play("a1".parse().unwrap()),
        _ => Action::Play(legal[dice.below(legal.len())]),
    }
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn every_state_is_saved_and_no_finished_game_is_lost_or_counted_twice(seed: u64, board in 0..2usize) {
        let name = BoardName::ALL[board];
        let mut page = Page::open(Device::new(seed), name);
        let mut dice = SeededDice::new(seed);
        page.choose(computer(3, Colour::White));
        // Each finish by its game's number and moves, and the level of each first finish that counts.
        let (mut finishes, mut levels, mut begun) = (BTreeSet::new(), Vec::new(), 0);
        for _ in 0..500 {
            let before = page.record();
            if dice.below(50) == 0 {
                page = page.review().follow(&format!("#/othello/{}", name.word()));
            } else if !page.work() {
                let action = some_action(&page.game, &mut dice);
                let is_new_game = match action {
                    Action::Own(OwnAction::Choose(chosen)) => {
                        before.is_blank() || page.game.is_over() || chosen.handicap != page.game.opponent().handicap
                    }
                    _ => matches!(action, Action::Reset),
                };
                page.send(action);
                if is_new_game {
                    begun += 1;
                    continue;
                }
            }
            page.device.assert_saved(name.word(), &page.driver);
            let game = page.record();
            prop_assert!(game.tree.holds(&before.tree), "a side line was lost");
            if page.game.is_over() {
                prop_assert!(matches!(game.source, Source::Kept(_)));
                let is_first = finishes.iter().all(|&(number, _)| number != begun);
                if let (true, Some(Counting::Counts { level, .. })) = (is_first, game.counting()) {
                    levels.push(level);
                }
                finishes.insert((begun, page.moves()));
            }
        }
        let finished = page.kept_games().into_iter().filter(|game| game.outcome().is_some());
        let mut finished: Vec<_> = finished.map(|game| transcript(&game.line().moves)).collect();
        let mut expected: Vec<_> = finishes.iter().map(|(_, moves)| moves.clone()).collect();
        let mut counted = page.counted_levels();
        finished.sort();
        expected.sort();
        counted.sort();
        levels.sort();
        prop_assert!(!expected.is_empty());
        prop_assert_eq!((finished, counted), (expected, levels));
    }
}
