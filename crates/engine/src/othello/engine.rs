//! What the engine can be asked.

use asobiba_protocol::othello::{Search, Task, Verdict};
use asobiba_rules::SeededDice;
use asobiba_rules::othello::Position;

use super::board::Board;
use super::eval::Weights;
use super::kernel::with_kernel;
use super::level::{self, Taste};
use super::search::{Searcher, Selectivity, Stage, Tables};
use super::study::Study;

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

/// Runs `$work` on a fresh `Study`, and counts its nodes.
macro_rules! study {
    ($engine:expr, $position:expr, $must_stop:expr, $study:ident => $work:expr) => {
        with_kernel!(kernel => {
            $engine.tables.clear();
            let mut $study = Study::new(Searcher::new(kernel, &$engine.weights, &mut $engine.tables, $must_stop), $position);
            let verdict = if $study.legal_moves() == 0 { Verdict::default() } else { $work };
            $engine.nodes = $study.nodes();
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

    /// Searches on so many threads, which share the table. With more than one, node counts and estimates vary from
    /// run to run. There must be threads to start: in a browser, leave it at one.
    pub fn set_threads(&mut self, threads: usize) {
        self.tables.set_threads(threads);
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
                study!(self, position, &|| false, study => study.review(played, Effort::REVIEW.stages(position.empties())))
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
                study.apply(taste, &mut SeededDice::new(u64::from(seed) ^ Board::of(position).hash()));
            }
            let forced = study.legal_moves() == 1 && matches!(effort, Some(Effort::Milliseconds(_)));
            let effort = if forced { Some(Effort::Depth { depth: 4, exact_from: 12 }) } else { effort };
            // A stage begun late would not get through its first move.
            study.deepen(effort.map_or(Vec::new(), |effort| effort.stages(position.empties())), &|| share_used() < 0.6);
            study.verdict(1)
        })
    }
}
