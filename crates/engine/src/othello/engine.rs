//! What the engine can be asked.

use std::sync::Arc;

use asobiba_protocol::othello::{Search, Task};
use asobiba_protocol::othello_study::{Basis, Probe, Score, Survey};
use asobiba_rules::othello::{Position, Square};
use asobiba_rules::{Dice, SeededDice};

use super::board::Board;
use super::book::Book;
use super::candidates::Candidates;
use super::effort::Effort;
use super::eval::Weights;
use super::in_discs;
use super::kernel::with_kernel;
use super::level::{self, Taste};
use super::search::{Searcher, Tables};
use super::survey::survey;

/// Milliseconds since any fixed moment.
pub type Clock<'a> = &'a dyn Fn() -> f64;

pub struct Engine {
    weights: Arc<Weights>,
    book: Book,
    tables: Tables,
    nodes: u64,
}

/// Runs `$work` on fresh `Candidates`, and counts the nodes. With no legal move, the result is the default.
macro_rules! with_candidates {
    ($engine:expr, $position:expr, $must_stop:expr, $candidates:ident => $work:expr) => {
        with_kernel!(kernel => {
            let mut $candidates = Candidates::new(Searcher::new(kernel, &$engine.weights, &mut $engine.tables, $must_stop), $position);
            let result = if $candidates.legal_moves() == 0 { Default::default() } else { $work };
            $engine.nodes = $candidates.nodes();
            result
        })
    };
}

fn dice_for(position: &Position, seed: u32) -> SeededDice {
    SeededDice::new(u64::from(seed) ^ Board::of(position).hash())
}

impl Engine {
    pub fn new(weights: impl Into<Arc<Weights>>, table_megabytes: usize) -> Self {
        Self {
            weights: weights.into(),
            book: Book::default(),
            tables: Tables::new(table_megabytes),
            nodes: 0,
        }
    }

    /// Forgets all earlier searches.
    pub fn set_table_megabytes(&mut self, megabytes: usize) {
        let threads = self.tables.threads();
        self.tables = Tables::new(megabytes);
        self.tables.set_threads(threads);
    }

    /// For the levels from 8, hints and probes. There is none at first.
    pub fn set_book(&mut self, book: Book) {
        self.book = book;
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

    /// The best move that the effort finds, and its score, without the book. A timed search builds on the earlier
    /// ones; any other starts afresh, and so always gives the same answer.
    pub fn best_move(&mut self, position: &Position, effort: Effort, clock: Clock) -> Survey {
        self.choose(position, Some(effort), Taste::NONE, None, clock)
    }

    /// A level's move, or a hint.
    pub fn answer(&mut self, search: Search, clock: Clock) -> Survey {
        let position = &search.position;
        match search.task {
            Task::Play {
                level,
                seed,
                milliseconds,
            } => self.play(
                position,
                level,
                seed,
                milliseconds.unwrap_or(u32::MAX),
                clock,
            ),
            Task::Hint => self
                .book_move(position, 0, 0)
                .unwrap_or_else(|| self.best_move(position, Effort::HINT, clock)),
        }
    }

    /// Scores moves, and reports after each stage of the search. If told to stop, it gives the last report, which may be
    /// empty. It builds on the earlier searches, so an estimate may depend on them.
    pub fn probe(
        &mut self,
        probe: Probe,
        must_stop: &dyn Fn() -> bool,
        report: &dyn Fn(&Survey),
    ) -> Survey {
        self.tables.age();
        self.resume_probe(probe, must_stop, report)
    }

    /// Goes on with a probe that was stopped. It starts over, but soon catches up by what the table holds.
    pub fn resume_probe(
        &mut self,
        probe: Probe,
        must_stop: &dyn Fn() -> bool,
        report: &dyn Fn(&Survey),
    ) -> Survey {
        with_candidates!(self, &probe.position, must_stop, candidates => survey(&mut candidates, probe, &self.book, report))
    }

    /// The best of those squares, and its score in score units.
    pub(super) fn best_among(
        &mut self,
        position: &Position,
        squares: u64,
        depth: u32,
    ) -> Option<(Square, i32)> {
        self.tables.clear();
        with_candidates!(self, position, &|| false, candidates => {
            candidates.keep_only(|square| squares >> square.index() & 1 == 1);
            candidates.deepen(Effort::to_depth(depth).stages(position.empties()), &|| true);
            candidates.best()
        })
    }

    fn play(
        &mut self,
        position: &Position,
        level: u8,
        seed: u32,
        most_milliseconds: u32,
        clock: Clock,
    ) -> Survey {
        let (mut effort, taste) = level::style(level, Board::of(position));
        if let Some(Effort::Milliseconds(allowed)) = &mut effort {
            *allowed = most_milliseconds.min(*allowed);
        }
        let from_book = level::book_slack(level, position.empties())
            .and_then(|slack| self.book_move(position, slack, seed));
        from_book.unwrap_or_else(|| self.choose(position, effort, taste, Some(seed), clock))
    }

    /// Any that is within `slack` of the best.
    fn book_move(&mut self, position: &Position, slack: i32, seed: u32) -> Option<Survey> {
        let moves = self.book.moves(position);
        let floor = moves.first()?.1 - slack;
        let good = moves.partition_point(|&(_, score)| score >= floor);
        let (square, score) = moves[dice_for(position, seed).below(good)];
        let line = self.book.line(*position, square);
        self.nodes = 0;
        Some(Survey {
            moves: vec![Score {
                square,
                discs: in_discs(score),
                basis: Basis::Book,
            }],
            line,
        })
    }

    fn choose(
        &mut self,
        position: &Position,
        effort: Option<Effort>,
        taste: Taste,
        seed: Option<u32>,
        clock: Clock,
    ) -> Survey {
        let start = clock();
        let share_used = || match effort {
            Some(Effort::Milliseconds(allowed)) => (clock() - start) / f64::from(allowed.max(1)),
            _ => 0.0,
        };
        match effort {
            Some(Effort::Milliseconds(_)) => self.tables.age(),
            _ => self.tables.clear(),
        }
        let must_stop = || share_used() >= 1.0;
        with_candidates!(self, position, &must_stop, candidates => {
            if let Some(seed) = seed {
                candidates.apply(taste, &mut dice_for(position, seed));
            }
            let forced = candidates.legal_moves() == 1 && matches!(effort, Some(Effort::Milliseconds(_)));
            let effort = if forced { Some(Effort::Depth { depth: 4, exact_from: 12 }) } else { effort };
            // A stage begun late would not get through its first move.
            candidates.deepen(effort.map_or(Vec::new(), |effort| effort.stages(position.empties())), &|| share_used() < 0.6);
            Survey { moves: candidates.scores(1), line: candidates.line() }
        })
    }
}
