//! What the engine can be asked.

use asobiba_protocol::othello::{ScoredMove, Search, Task, Verdict};
use asobiba_rules::othello::{Position, Square};
use asobiba_rules::{Dice, SeededDice};

use super::DISC;
use super::board::Board;
use super::eval::Weights;
use super::kernel::{Kernel, with_kernel};
use super::level::{self, Taste};
use super::search::{Node, RootMove, Searcher, Selectivity, Stage, Tables};

/// Milliseconds since any fixed moment.
pub type Clock<'a> = &'a dyn Fn() -> f64;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Effort {
    /// Looks `depth` moves ahead, and solves exactly with `exact_from` empty squares or fewer.
    Depth {
        depth: u32,
        exact_from: u32,
    },
    Milliseconds(u32),
}

impl Effort {
    pub const EXACT: Self = Self::Depth {
        depth: 64,
        exact_from: 64,
    };
    /// Hints and reviews share one effort, so that a review never faults a hint.
    const REVIEW: Self = Self::Depth {
        depth: 12,
        exact_from: 18,
    };

    fn stages(self, empties: u32) -> Vec<Stage> {
        match self {
            Self::Depth { depth, exact_from } if empties > exact_from.max(depth) => {
                // Shallow searches are quick anyway, and would lose the most by cutting.
                let selectivity = if depth <= 8 {
                    Selectivity::NONE
                } else {
                    Selectivity(16)
                };
                Stage::deepening(depth.max(1), selectivity).collect()
            }
            Self::Depth { .. } => Stage::towards_proof(empties, false),
            Self::Milliseconds(_) => Stage::towards_proof(empties, true),
        }
    }
}

pub struct Engine {
    weights: Weights,
    tables: Tables,
    nodes: u64,
}

/// One position under study.
struct Study<'a, K> {
    searcher: Searcher<'a, K>,
    node: Node,
    moves: Vec<RootMove>,
    depth: u32,
}

/// Runs `$work` on a fresh `Study`, and counts its nodes.
macro_rules! study {
    ($engine:expr, $position:expr, $must_stop:expr, $study:ident => $work:expr) => {
        with_kernel!(kernel => {
            let searcher = Searcher::new(kernel, &$engine.weights, &mut $engine.tables, $must_stop);
            let node = Node::new(Board::of($position));
            let mut $study = Study { moves: searcher.root_moves(node.board), searcher, node, depth: 0 };
            let verdict = if $study.moves.is_empty() { Verdict::default() } else { $work };
            $engine.nodes = $study.searcher.nodes;
            verdict
        })
    };
}

impl Engine {
    pub fn new(weights: Weights, table_megabytes: usize) -> Self {
        Self {
            weights,
            tables: Tables::new(table_megabytes),
            nodes: 0,
        }
    }

    /// How many positions the last search visited.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// The best move that the effort finds, and its score.
    pub fn best_move(&mut self, position: &Position, effort: Effort, clock: Clock) -> Verdict {
        self.choose(position, Some(effort), Taste::NONE, None, clock)
    }

    /// Answers the page. Only analysis has partial answers to `report`.
    pub fn answer(&mut self, search: Search, clock: Clock, report: &dyn Fn(&Verdict)) -> Verdict {
        let position = &search.position;
        match search.task {
            Task::Play { level, seed } => {
                let (effort, taste) = level::style(level, Board::of(position));
                self.choose(position, effort, taste, Some(seed), clock)
            }
            Task::Hint => self.best_move(position, Effort::REVIEW, clock),
            Task::Review { played } => {
                study!(self, position, &|| false, study => study.review(played))
            }
            Task::Analyse => study!(self, position, &|| false, study => study.analyse(report)),
        }
    }

    fn choose(
        &mut self,
        position: &Position,
        effort: Option<Effort>,
        taste: Taste,
        seed: Option<u32>,
        clock: Clock,
    ) -> Verdict {
        let start = clock();
        let share_used = || match effort {
            Some(Effort::Milliseconds(allowed)) => (clock() - start) / f64::from(allowed.max(1)),
            _ => 0.0,
        };
        let must_stop = || share_used() >= 1.0;
        study!(self, position, &must_stop, study => {
            if let Some(seed) = seed {
                study.apply(taste, &mut SeededDice::new(u64::from(seed) ^ study.node.board.hash()));
            }
            let forced = study.moves.len() == 1 && matches!(effort, Some(Effort::Milliseconds(_)));
            let effort = if forced { Some(Effort::Depth { depth: 4, exact_from: 12 }) } else { effort };
            // A stage begun late would not get through its first move.
            study.deepen(effort.map_or(Vec::new(), |effort| effort.stages(position.empties())), &|| share_used() < 0.6);
            study.verdict(1)
        })
    }
}

impl<K: Kernel> Study<'_, K> {
    fn apply(&mut self, taste: Taste, dice: &mut SeededDice) {
        dice.shuffle(&mut self.moves);
        for candidate in &mut self.moves {
            let flips = self
                .searcher
                .kernel
                .flips(self.node.board, candidate.square);
            candidate.liking = taste.liking(candidate.square, flips, dice);
        }
        self.moves.sort_by_key(|candidate| -candidate.liking);
    }

    fn deepen(&mut self, stages: Vec<Stage>, may_go_on: &dyn Fn() -> bool) {
        for stage in stages {
            self.searcher.choose(&self.node, &mut self.moves, stage);
            if self.searcher.stopped {
                break;
            }
            self.depth = stage.depth;
            if !may_go_on() {
                break;
            }
        }
    }

    fn review(&mut self, played: Square) -> Verdict {
        let stages = Effort::REVIEW.stages(self.node.board.empties());
        let last = stages[stages.len() - 1];
        self.deepen(stages, &|| true);
        let Some(place @ 1..) = self
            .moves
            .iter()
            .position(|candidate| candidate.square as usize == played.index())
        else {
            return self.verdict(1);
        };
        self.moves.swap(1, place);
        self.moves[1].score = self.moves[0].score;
        self.searcher
            .score_move(&self.node, &mut self.moves[1], last, None);
        // A selective search can rate a move higher on a second look than when it was ruled out.
        self.moves[1].score = self.moves[1].score.min(self.moves[0].score);
        self.verdict(2)
    }

    fn analyse(&mut self, report: &dyn Fn(&Verdict)) -> Verdict {
        for stage in Stage::towards_proof(self.node.board.empties(), true) {
            self.depth = stage.depth;
            if stage == Stage::EXACT {
                // The best move is proven long before the others' scores are.
                self.searcher.choose(&self.node, &mut self.moves, stage);
                let best = self.moves[0].score;
                self.moves
                    .iter_mut()
                    .for_each(|other| other.score = other.score.min(best));
                report(&self.verdict(usize::MAX));
            }
            for candidate in self.moves.iter_mut().filter(|candidate| !candidate.exact) {
                self.searcher.score_move(&self.node, candidate, stage, None);
            }
            self.moves.sort_by_key(|candidate| -candidate.score);
            report(&self.verdict(usize::MAX));
        }
        self.verdict(usize::MAX)
    }

    fn verdict(&mut self, moves: usize) -> Verdict {
        let square = |index: u32| Square::from_index(index as usize);
        let scored = |candidate: &RootMove| {
            let score = (candidate.score + candidate.score.signum() * DISC / 2) / DISC;
            Some(ScoredMove {
                square: square(candidate.square)?,
                score: score as i8,
                exact: candidate.exact,
            })
        };
        Verdict {
            moves: self.moves.iter().take(moves).filter_map(scored).collect(),
            line: self
                .searcher
                .line(&self.node, self.moves[0])
                .into_iter()
                .filter_map(square)
                .collect(),
            depth: self.depth.min(self.node.board.empties()) as u8,
        }
    }
}
