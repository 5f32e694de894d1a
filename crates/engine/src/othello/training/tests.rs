use asobiba_rules::SeededDice;

use super::large_learner::LargeLearner;
use super::small_learner::SmallLearner;
use super::{Design, Games, Learner, Lesson, Shape, self_play};
use crate::othello::DISC;
use crate::othello::board::{Board, Squares};
use crate::othello::eval::large::LargeNetwork;
use crate::othello::eval::small::{Inputs, SmallNetwork};
use crate::othello::eval::{BadWeights, Weights};
use crate::othello::kernel::{Kernel, Portable, compiled_for, with_kernel};

fn small_weights() -> Weights {
    Weights::read(include_bytes!("../../../weights/othello.weights")).unwrap()
}

fn games(count: u64, exact_from: u32) -> Games {
    let lesson = Lesson {
        depth: 1,
        deep_from: 60,
        exact_from,
    };
    self_play(&small_weights(), lesson, 0..count)
}

fn boards() -> Vec<Board> {
    games(4, 0).boards()
}

fn lead(board: Board) -> f32 {
    board.mover.count_ones() as f32 - board.opponent.count_ones() as f32
}

fn shape() -> Shape {
    let squares = |names: &str| names.split(' ').map(|name| name.parse().unwrap()).collect();
    Shape::new(&["a1 b1 c1 a2 b2", "c3 d4 h5"].map(squares)).unwrap()
}

/// It has learnt to count the discs of [`boards`].
fn counting_learner() -> LargeLearner {
    let (boards, mut learner) = (
        boards(),
        LargeLearner::new(shape(), &mut SeededDice::new(1)),
    );
    for step in 0..400 {
        let pace = 1.0 - step as f32 / 400.0;
        learner.begin_batch();
        for &board in &boards {
            let error = lead(board) - learner.forward(Portable, board);
            learner.backward(error.clamp(-12.0, 12.0), pace);
        }
        learner.end_batch(pace);
    }
    learner
}

fn mean_miss(boards: &[Board], score: impl Fn(Board) -> i32) -> f32 {
    let miss = |&board: &Board| (score(board) as f32 / DISC as f32 - lead(board)).abs();
    boards.iter().map(miss).sum::<f32>() / boards.len() as f32
}

#[test]
fn the_small_network_plays_with_what_it_learnt() {
    let inputs =
        |board: Board| Inputs::of(board, Portable.moves(board), Portable.moves(board.passed()));
    let (boards, mut learner) = (boards(), SmallLearner::new(&mut SeededDice::new(1)));
    let miss = |learner: &SmallLearner| {
        let network = SmallNetwork::new(&learner.rounded());
        mean_miss(&boards, |board| {
            network.evaluate(&inputs(board), board.empties())
        })
    };
    assert!(miss(&learner) > 3.0);
    for _ in 0..300 {
        for &board in &boards {
            let pass = learner.forward(inputs(board), board.empties());
            learner.backward(&pass, lead(board) - pass.score);
        }
        learner.step(0.002);
    }
    assert!(miss(&learner) < 0.5, "{}", miss(&learner));
}

#[test]
fn the_large_network_plays_with_what_it_learnt_and_scores_mirror_images_alike() {
    let (boards, mut learner) = (boards(), counting_learner());
    let network = LargeNetwork::new(learner.rounded(0.0));
    let miss = mean_miss(&boards, |board| network.evaluate(Portable, board));
    assert!(miss < 0.7 && mean_miss(&boards, |_| 0) > 3.0, "{miss}");
    // Later games hold what it hasn't seen.
    for board in games(12, 0).boards() {
        let score = network.evaluate(Portable, board);
        let gap = score as f32 / DISC as f32 - learner.forward(Portable, board);
        assert!(gap.abs() < 1.5, "{gap}");
        assert_eq!(network.evaluate(Portable, board.canonical()), score);
    }
}

fn scores<K: Kernel>(kernel: K, weights: &Weights) -> Vec<i32> {
    let score = |board| compiled_for!(kernel, { weights.refine(kernel, 0, board) });
    boards().into_iter().map(score).collect()
}

fn taught(design: &Design) -> Learner {
    let (mut learner, mut samples) = (Learner::new(design, 1), Vec::new());
    games(200, 4).add_samples(&mut samples, &mut SeededDice::new(1));
    learner.learn(&samples, 1.0);
    learner
}

#[test]
fn the_networks_score_alike_with_this_processors_kernel_and_the_portable_one() {
    for weights in [small_weights(), taught(&Design::Large(shape())).weights()] {
        let portable = scores(Portable, &weights);
        assert!(portable.iter().any(|score| score.abs() > DISC));
        assert_eq!(with_kernel!(kernel => scores(kernel, &weights)), portable);
    }
}

#[test]
fn a_large_file_says_its_own_shape_and_a_checkpoint_holds_all_that_was_learnt() {
    for design in [Design::Large(shape()), Design::Small] {
        let mut learner = taught(&design);
        let (file, checkpoint) = (learner.weights_file(), learner.checkpoint());
        let (its_design, resumed) = Learner::from_checkpoint(&checkpoint).unwrap();
        assert!(its_design == design && resumed.weights_file() == file);
        assert!(Learner::from_checkpoint(&checkpoint[..checkpoint.len() - 1]).is_none());

        let read = scores(Portable, &Weights::read(&file).unwrap());
        let gaps = read.iter().zip(scores(Portable, &learner.weights()));
        let gap: i32 = gaps.map(|(read, own)| (read - own).abs()).sum();
        assert!(2 * gap < read.iter().map(|score| score.abs()).sum());
        let cut = Weights::read(&file[..file.len() - 1]);
        assert_eq!(cut.err(), Some(BadWeights::Damaged));
    }
}

fn minimax(board: Board) -> i32 {
    let after = |square| -minimax(board.after(square, Portable.flips(board, square)));
    match Squares(Portable.moves(board)).map(after).max() {
        Some(lead) => lead,
        None if Portable.moves(board.passed()) == 0 => board.final_lead(),
        None => -minimax(board.passed()),
    }
}

#[test]
fn kept_games_give_the_same_samples_and_those_near_the_end_are_exact() {
    let (games, mut samples) = (games(60, 7), Vec::new());
    let file = games.to_file();
    assert!(Games::read(&file).is_ok_and(|read| read == games));
    assert!(Games::read(&file[..file.len() - 1]).is_err());
    games.add_samples(&mut samples, &mut SeededDice::new(1));
    samples.retain(|sample| sample.board.empties() <= 7);
    assert!(samples.iter().any(|it| Portable.moves(it.board) == 0));
    for sample in samples {
        assert_eq!(sample.score, (minimax(sample.board) * DISC) as f32);
    }
}

#[test]
fn games_that_break_the_rules_or_stop_short_are_refused() {
    for square in [0, 37, 100] {
        let mut games = Games::default();
        games.push(square, 0, false);
        assert!(Games::read(&games.to_file()).is_err());
    }
}
