use asobiba_rules::othello::Position;

use super::board::{Board, Squares};
use super::kernel::{Kernel, compiled_for, with_kernel};

/// The leaves of the game tree at a depth. A forced pass counts as a move, and a finished game as one leaf.
pub fn perft(depth: u32) -> u64 {
    with_kernel!(kernel => leaves(kernel, Board::of(&Position::START), depth))
}

fn leaves<K: Kernel>(kernel: K, board: Board, depth: u32) -> u64 {
    compiled_for!(kernel, {
        let moves = kernel.moves(board);
        match (depth, moves) {
            (0, _) => 1,
            (1, _) => u64::from(moves.count_ones().max(1)),
            (_, 0) if kernel.moves(board.passed()) == 0 => 1,
            (_, 0) => leaves(kernel, board.passed(), depth - 1),
            _ => {
                let mut total = 0;
                for square in Squares(moves) {
                    total += leaves(
                        kernel,
                        board.after(square, kernel.flips(board, square)),
                        depth - 1,
                    );
                }
                total
            }
        }
    })
}
