use asobiba_rules::SeededDice;

use super::network_learner::NetworkLearner;
use super::{Learner, Lesson, self_play};
use crate::othello::DISC;
use crate::othello::board::Board;
use crate::othello::eval::network::Network;
use crate::othello::eval::{Inputs, Weights};
use crate::othello::kernel::{Kernel, Portable, compiled_for, with_kernel};

fn boards() -> Vec<Board> {
    let lesson = Lesson {
        depth: 1,
        exact_from: 0,
    };
    let samples = self_play(&Learner::new(1).weights(), lesson, 0..4);
    samples.iter().map(|sample| sample.board).collect()
}

fn inputs(board: Board) -> Inputs {
    Inputs::of(board, Portable.moves(board), Portable.moves(board.passed()))
}

#[test]
fn the_network_plays_with_what_it_learnt() {
    let lead = |board: Board| board.mover.count_ones() as f32 - board.opponent.count_ones() as f32;
    let (boards, mut learner) = (boards(), NetworkLearner::new(&mut SeededDice::new(1)));
    let mean_miss = |learner: &NetworkLearner| {
        let network = Network::new(&learner.rounded());
        let miss = |&board: &Board| {
            (network.evaluate(&inputs(board), board.empties()) as f32 / DISC as f32 - lead(board))
                .abs()
        };
        boards.iter().map(miss).sum::<f32>() / boards.len() as f32
    };
    assert!(mean_miss(&learner) > 3.0);
    for _ in 0..300 {
        for &board in &boards {
            let pass = learner.forward(inputs(board), board.empties());
            learner.backward(&pass, lead(board) - pass.score);
        }
        learner.step(0.002);
    }
    assert!(mean_miss(&learner) < 0.5, "{}", mean_miss(&learner));
}

#[test]
fn the_network_scores_alike_with_this_processors_kernel_and_the_portable_one() {
    fn scores<K: Kernel>(kernel: K, weights: &Weights) -> Vec<i32> {
        let score = |board: Board| {
            compiled_for!(kernel, {
                weights.refine(0, board, kernel.moves(board), kernel.moves(board.passed()))
            })
        };
        boards().into_iter().map(score).collect()
    }
    let weights = Weights::read(include_bytes!("../../../weights/othello.weights")).unwrap();
    let portable = scores(Portable, &weights);
    assert!(portable.iter().any(|score| score.abs() > DISC));
    assert_eq!(with_kernel!(kernel => scores(kernel, &weights)), portable);
}
