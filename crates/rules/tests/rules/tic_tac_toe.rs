use std::collections::{HashMap, HashSet};

use asobiba_rules::tic_tac_toe::{
    IllegalMove, Mark, Opponent, Outcome, Square, TicTacToe, Verdict,
};
use asobiba_rules::{Dice, Game, SeededDice};

use crate::support::replay;

fn explore(game: TicTacToe, seen: &mut HashSet<TicTacToe>, outcomes: &mut Vec<Outcome>) {
    seen.insert(game);
    outcomes.extend(game.outcome());
    for next in Square::all().filter_map(|square| game.play(square).ok()) {
        explore(next, seen, outcomes);
    }
}

fn least_symmetry(game: &TicTacToe) -> Option<Vec<Option<&'static str>>> {
    let image = |symmetry: u8| {
        let cell = |square: Square| {
            let mirror = |n, bit| if symmetry & bit == 0 { n } else { 2 - n };
            let (x, y) = (mirror(square.column(), 1), mirror(square.row(), 2));
            let index = if symmetry & 4 == 0 {
                y * 3 + x
            } else {
                x * 3 + y
            };
            game.at(Square::from_index(index.into()).unwrap())
                .map(Mark::name)
        };
        Square::all().map(cell).collect()
    };
    (0..8).map(image).min()
}

#[test]
fn the_game_tree_has_the_known_counts() {
    for first in [Mark::O, Mark::X] {
        let (mut seen, mut outcomes) = (HashSet::new(), Vec::new());
        explore(TicTacToe::start(&first), &mut seen, &mut outcomes);
        let count = |wanted| {
            outcomes
                .iter()
                .filter(|&&outcome| outcome == wanted)
                .count()
        };
        assert_eq!(outcomes.len(), 255_168);
        assert_eq!(count(Outcome::Win(first)), 131_184);
        assert_eq!(count(Outcome::Win(first.other())), 77_904);
        assert_eq!(count(Outcome::Draw), 46_080);
        assert_eq!(seen.len(), 5_478);
        assert_eq!(
            seen.iter()
                .map(least_symmetry)
                .collect::<HashSet<_>>()
                .len(),
            765
        );
    }
}

#[test]
fn a_full_board_with_no_line_is_a_draw() {
    let game = replay::<TicTacToe>(Mark::O, "a1 b1 c1 b2 a2 c2 b3 a3 c3");
    assert_eq!(game.state().outcome(), Some(Outcome::Draw));
}

#[test]
fn one_move_can_win_two_lines() {
    let game = replay::<TicTacToe>(Mark::X, "b1 b2 c1 c2 a2 b3 a3 c3 a1");
    assert_eq!(game.state().outcome(), Some(Outcome::Win(Mark::X)));
    assert_eq!(game.state().winning_lines().count(), 2);
}

#[test]
fn a_taken_cell_is_refused() {
    let game = replay::<TicTacToe>(Mark::O, "b2");
    assert_eq!(
        game.state().play("b2".parse().unwrap()),
        Err(IllegalMove::Taken)
    );
}

/// Always the same roll, so that rolls 0 to 8 reach every move that an opponent might pick.
struct Loaded(u32);

impl Dice for Loaded {
    fn roll(&mut self) -> u32 {
        self.0
    }
}

fn possible_moves(opponent: Opponent, game: &TicTacToe) -> HashSet<Square> {
    (0..9)
        .filter_map(|roll| opponent.choose(game, &mut Loaded(roll)))
        .collect()
}

/// Plain minimax over the rules: the verdict on a position for the player who moved into it.
fn minimax(game: TicTacToe, verdicts: &mut HashMap<TicTacToe, Verdict>) -> Verdict {
    if let Some(&verdict) = verdicts.get(&game) {
        return verdict;
    }
    let replies = Square::all().filter_map(|square| game.play(square).ok());
    let verdict = match (
        replies.map(|next| minimax(next, verdicts)).max(),
        game.outcome(),
    ) {
        (Some(Verdict::Loss), _) | (_, Some(Outcome::Win(_))) => Verdict::Win,
        (Some(Verdict::Win), _) => Verdict::Loss,
        _ => Verdict::Draw,
    };
    verdicts.insert(game, verdict);
    verdict
}

#[test]
fn in_every_position_the_verdicts_are_right_and_the_perfect_opponent_never_lets_a_win_go() {
    let mut truth = HashMap::new();
    for first in [Mark::O, Mark::X] {
        minimax(TicTacToe::start(&first), &mut truth);
    }
    assert_eq!(truth.len(), 2 * 5_478);
    for game in truth.keys() {
        let verdict = |square| Some((square, truth[&game.play(square).ok()?]));
        let verdicts: Vec<_> = Square::all().filter_map(verdict).collect();
        assert_eq!(game.verdicts(), verdicts);
        let best = verdicts.iter().map(|&(_, verdict)| verdict).max();
        let picks = possible_moves(Opponent::Perfect, game);
        assert_eq!(picks.is_empty(), best.is_none());
        for square in picks {
            assert_eq!(verdict(square).map(|(_, verdict)| verdict), best);
        }
    }
}

#[test]
fn the_perfect_opponent_loses_no_line_of_play() {
    for computer in [Mark::O, Mark::X] {
        let (mut open, mut seen) = (vec![TicTacToe::start(&Mark::O)], HashSet::new());
        while let Some(game) = open.pop() {
            assert_ne!(game.outcome(), Some(Outcome::Win(computer.other())));
            let moves = if game.turn() == computer {
                possible_moves(Opponent::Perfect, &game)
            } else {
                Square::all().collect()
            };
            let next = moves
                .into_iter()
                .filter_map(|square| game.play(square).ok());
            open.extend(next.filter(|&next| seen.insert(next)));
        }
        assert!(
            seen.iter()
                .any(|game| game.outcome() == Some(Outcome::Win(computer)))
        );
    }
}

#[test]
fn every_opponent_varies_its_opening() {
    for opponent in Opponent::ALL {
        assert_eq!(
            possible_moves(opponent, &TicTacToe::start(&Mark::O)).len(),
            9
        );
    }
}

#[test]
fn the_medium_opponent_wins_at_once_or_else_blocks() {
    for (moves, expected) in [("a1 b2 b1", "c1"), ("a1 a2 b1 b2 a3", "c2")] {
        let game = replay::<TicTacToe>(Mark::O, moves);
        let expected = HashSet::from([expected.parse().unwrap()]);
        assert_eq!(possible_moves(Opponent::Medium, game.state()), expected);
    }
}

/// Of 1,000 games, half started by each side, those won by a player who picks any free cell.
fn wins_by_chance(opponent: Opponent) -> usize {
    let mut dice = SeededDice::new(1);
    let won = |&number: &usize| {
        let mut game = TicTacToe::start(&[Mark::O, Mark::X][number % 2]);
        while game.outcome().is_none() {
            let square = match game.turn() {
                Mark::O => Square::from_index(dice.below(9)),
                Mark::X => opponent.choose(&game, &mut dice),
            };
            game = game.play(square.unwrap()).unwrap_or(game);
        }
        game.outcome() == Some(Outcome::Win(Mark::O))
    };
    (0..1_000).filter(won).count()
}

#[test]
fn a_player_with_no_plan_beats_easy_often_and_medium_seldom() {
    let [easy, medium, perfect] = Opponent::ALL.map(wins_by_chance);
    println!("wins in 1,000: {easy}, {medium}, {perfect}");
    assert!(easy > 550 && (1..150).contains(&medium) && perfect == 0);
}
