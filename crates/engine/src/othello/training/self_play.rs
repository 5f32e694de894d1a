//! Games against itself. They have a plain search of their own, so that tuning the engine's never changes what a seed learns.

use std::ops::Range;

use asobiba_rules::othello::Position;
use asobiba_rules::{Dice, SeededDice};

use super::Games;
use crate::othello::DISC;
use crate::othello::board::{Board, Squares};
use crate::othello::eval::Weights;
use crate::othello::kernel::{Kernel, compiled_for, with_kernel};
use crate::othello::search::{BEYOND_ANY_SCORE, Node, RankedMoves, Searcher, Tables};

const MOST_RANDOM_OPENING_MOVES: usize = 12;
/// The network is asked about a leaf only if the patterns put it this near to the window.
const CARE: i32 = 4 * DISC;

#[derive(Clone, Copy)]
pub struct Lesson {
    pub depth: u32,
    /// With more empty squares than this, the players look one move less far.
    pub deep_from: u32,
    pub exact_from: u32,
}

impl Lesson {
    fn depth_at(self, empties: u32) -> u32 {
        self.depth
            .saturating_sub(u32::from(empties > self.deep_from))
            .max(1)
    }
}

/// Most positions that a search evaluates follow a poor move, so the games need some too. They are
/// left mostly to the side that is ahead, which keeps the games as close as real ones.
fn one_random_move_in(score: i32) -> usize {
    match score / DISC {
        20.. => 3,
        8.. => 7,
        _ => 30,
    }
}

/// Plays one game for each seed.
pub fn self_play(weights: &Weights, lesson: Lesson, seeds: Range<u64>) -> Games {
    let (mut tables, mut games) = (Tables::new(1), Games::default());
    with_kernel!(kernel => {
        let solver = Searcher::new(kernel, weights, &mut tables, &|| false);
        let mut player = Player { kernel, weights, solver };
        for seed in seeds {
            player.play(lesson, &mut SeededDice::new(seed.wrapping_mul(0x9e37_79b9_7f4a_7c15)), &mut games);
        }
    });
    games
}

struct Player<'a, K> {
    kernel: K,
    weights: &'a Weights,
    solver: Searcher<'a, K>,
}

impl<K: Kernel> Player<'_, K> {
    fn play(&mut self, lesson: Lesson, dice: &mut SeededDice, games: &mut Games) {
        let random_until = 60 - dice.below(MOST_RANDOM_OPENING_MOVES + 1) as u32;
        let (mut node, mut expected) = (Node::new(Board::of(&Position::START)), 0);
        loop {
            let (moves, empties) = (self.solver.moves(node.board), node.board.empties());
            if moves == 0 {
                if self.solver.moves(node.board.passed()) == 0 {
                    return;
                }
                (node, expected) = (node.passed(), -expected);
                continue;
            }
            let is_solved = empties <= lesson.exact_from;
            let (best, score) = match is_solved {
                true => self.solve(&node, moves, expected),
                false => self.best_move(
                    &node,
                    moves,
                    lesson.depth_at(empties),
                    -BEYOND_ANY_SCORE,
                    BEYOND_ANY_SCORE,
                ),
            };
            let at_random = empties > random_until || dice.below(one_random_move_in(score)) == 0;
            let any =
                at_random.then(|| Squares(moves).nth(dice.below(moves.count_ones() as usize)));
            let square = any.flatten().unwrap_or(best);
            games.push(square, score, is_solved || square != best);
            (node, expected) = (self.solver.child(&node, square), -score);
        }
    }

    /// Of the best moves it takes the one that the patterns like most, whichever the solver met first.
    fn solve(&mut self, node: &Node, moves: u64, expected: i32) -> (u32, i32) {
        let lead = self.solver.exact_lead(node, expected / DISC);
        let mut ranked = self.rank_all(node, moves);
        let reaches = |&square: &u32| {
            self.solver
                .is_at_most(&self.solver.child(node, square), -lead)
        };
        (ranked.find(reaches).unwrap_or_default(), lead * DISC)
    }

    fn rank_all(&self, node: &Node, moves: u64) -> RankedMoves {
        compiled_for!(self.kernel, { self.rank(node, moves, BEYOND_ANY_SCORE) })
    }

    /// By the patterns. It stops at a move that they put at `enough`.
    #[inline(always)]
    fn rank(&self, node: &Node, moves: u64, enough: i32) -> RankedMoves {
        let mut ranked = RankedMoves::new();
        for square in Squares(moves) {
            let child = node.after(square, self.kernel.flips(node.board, square));
            let estimate =
                -child.estimate(self.kernel, self.weights, self.kernel.moves(child.board));
            ranked.push(square, estimate);
            if estimate >= enough {
                break;
            }
        }
        ranked
    }

    fn best_move(&self, node: &Node, moves: u64, depth: u32, alpha: i32, beta: i32) -> (u32, i32) {
        compiled_for!(self.kernel, {
            let enough = if depth == 1 {
                beta + CARE
            } else {
                BEYOND_ANY_SCORE
            };
            let (mut ranked, mut best) = (self.rank(node, moves, enough), (0, -BEYOND_ANY_SCORE));
            while let Some((square, estimate)) = ranked.pop().filter(|_| best.1 < beta) {
                let (flips, floor) = (self.kernel.flips(node.board, square), alpha.max(best.1));
                let score = if depth > 1 {
                    -self.score(&node.after(square, flips), depth - 1, -beta, -floor)
                } else if (floor - CARE..enough).contains(&estimate) {
                    -self
                        .weights
                        .refine(self.kernel, -estimate, node.board.after(square, flips))
                } else {
                    estimate
                };
                if score > best.1 {
                    best = (square, score);
                }
            }
            best
        })
    }

    #[inline(always)]
    fn score(&self, node: &Node, depth: u32, alpha: i32, beta: i32) -> i32 {
        match self.kernel.moves(node.board) {
            0 => match self.kernel.moves(node.board.passed()) {
                0 => node.board.final_lead() * DISC,
                replies => {
                    -self
                        .best_move(&node.passed(), replies, depth, -beta, -alpha)
                        .1
                }
            },
            moves => self.best_move(node, moves, depth, alpha, beta).1,
        }
    }
}
