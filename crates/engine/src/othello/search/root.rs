//! Searching the moves of the position in hand, in stages that each prepare the next.

use super::entry::NO_MOVE;
use super::midgame::SHARED_DEPTH;
use super::{BEYOND_ANY_SCORE, Node, Searcher, Selectivity, Stage};
use crate::othello::DISC;
use crate::othello::board::{Board, Squares};
use crate::othello::kernel::{Kernel, compiled_for};

/// A move's score is first sought this near to what the stage before found.
const ASPIRATION: i32 = 2 * DISC;
const NEAR_MISS: i32 = DISC;

#[derive(Clone, Copy)]
pub struct RootMove {
    pub square: u32,
    pub score: i32,
    /// Whether `score` is proven.
    pub exact: bool,
    /// Added to the score in choosing a move, to vary play. The solver ignores it.
    pub liking: i32,
}

impl<K: Kernel> Searcher<'_, K> {
    pub fn root_moves(&self, board: Board) -> Vec<RootMove> {
        let unscored = |square| RootMove {
            square,
            score: 0,
            exact: false,
            liking: 0,
        };
        Squares(self.moves(board)).map(unscored).collect()
    }

    pub fn moves(&self, board: Board) -> u64 {
        compiled_for!(self.kernel, { self.kernel.moves(board) })
    }

    pub fn child(&self, node: &Node, square: u32) -> Node {
        compiled_for!(self.kernel, {
            node.after(square, self.kernel.flips(node.board, square))
        })
    }

    /// Scores the move if it beats `rival`, or in any case if there is none. A stopped search changes nothing.
    pub fn score_move(
        &mut self,
        node: &Node,
        candidate: &mut RootMove,
        stage: Stage,
        rival: Option<&RootMove>,
    ) -> bool {
        let child = self.child(node, candidate.square);
        let solving = stage.depth >= node.board.empties();
        (self.selectivity, self.care) = (stage.selectivity, stage.care);
        self.line_depth = stage.line_depth;
        let (score, floor) = match rival {
            None if solving => (
                -self.final_lead(&child, -candidate.score / DISC, (-64, 64)) * DISC,
                -BEYOND_ANY_SCORE,
            ),
            Some(rival) if solving => {
                let to_match = -rival.score / DISC;
                (
                    -self.final_lead(&child, to_match, (-64, to_match)) * DISC,
                    rival.score,
                )
            }
            _ => {
                let floor = rival.map_or(-BEYOND_ANY_SCORE, |rival| {
                    rival.score + rival.liking - candidate.liking
                });
                let floor = floor.clamp(-BEYOND_ANY_SCORE, BEYOND_ANY_SCORE - 1);
                let (depth, guess) = (stage.depth - 1, candidate.score);
                let score = self.together(depth >= 2 * SHARED_DEPTH, |member| match rival {
                    None => member.search_near(&child, depth, guess),
                    Some(_) => member.search_rival(&child, depth, floor),
                });
                (score, floor)
            }
        };
        let better = score > floor && !self.stopped;
        if better {
            candidate.score = score;
            candidate.exact = solving && stage.selectivity == Selectivity::NONE;
        }
        better
    }

    fn search_near(&mut self, child: &Node, depth: u32, guess: i32) -> i32 {
        let (low, high) = (guess - ASPIRATION, guess + ASPIRATION);
        if depth > 3
            && self.selectivity != Selectivity::NONE
            && guess.abs() + ASPIRATION < BEYOND_ANY_SCORE
        {
            let score = -self.search(child, depth, -high, -low);
            if low < score && score < high {
                return score;
            }
        }
        -self.search(child, depth, -BEYOND_ANY_SCORE, BEYOND_ANY_SCORE)
    }

    /// Where lines are followed through, a move that comes near `floor` has its own followed too.
    fn search_rival(&mut self, child: &Node, depth: u32, floor: i32) -> i32 {
        let (follows, near) = (self.line_depth > 0, floor - NEAR_MISS);
        if follows && -self.search(child, depth, -near - 1, -near) <= near {
            return near;
        }
        self.search_child(child, depth, floor, BEYOND_ANY_SCORE, follows)
    }

    /// Brings the best move to the front, with its score. If stopped, the front is the best so far.
    pub fn choose(&mut self, node: &Node, moves: &mut [RootMove], stage: Stage) {
        for index in 0..moves.len() {
            let rival = (index > 0).then_some(moves[0]);
            if self.score_move(node, &mut moves[index], stage, rival.as_ref()) {
                moves[..=index].rotate_right(1);
            }
        }
        // The first move's score is only the position's once every other has been ruled out.
        if let Some(best) = moves.first_mut() {
            best.exact &= !self.stopped;
        }
    }

    /// The play expected after a scored move, starting with it.
    pub fn line(&mut self, node: &Node, first: RootMove) -> Vec<u32> {
        let (mut line, mut node, mut lead) = (
            vec![first.square],
            self.child(node, first.square),
            -first.score / DISC,
        );
        (self.selectivity, self.care) = (Selectivity::NONE, Stage::EXACT.care);
        loop {
            if self.moves(node.board) == 0 {
                (node, lead) = (node.passed(), -lead);
            }
            let remembered = self
                .table
                .get(node.board)
                .map_or(NO_MOVE, |entry| entry.best);
            let moves = self.moves(node.board);
            let mut remembered = Squares(moves & 1u64.unbounded_shl(remembered));
            let next = if first.exact {
                let reaches = |&square: &u32| self.is_at_most(&self.child(&node, square), -lead);
                remembered.chain(Squares(moves)).find(reaches)
            } else {
                remembered.next()
            };
            let Some(square) = next.filter(|_| !self.stopped) else {
                return line;
            };
            line.push(square);
            (node, lead) = (self.child(&node, square), -lead);
        }
    }
}
