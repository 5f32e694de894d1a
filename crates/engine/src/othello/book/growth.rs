//! Growing the book: first the named openings, then balanced starts, and then the lines that give away least.

use std::collections::{BTreeMap, HashSet};
use std::panic::resume_unwind;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::thread;

use asobiba_rules::othello::{Opening, Position};
use asobiba_rules::{Dice, Game, SeededDice, Session};

use super::{BALANCED, Book, Exit, START_MOVES, STEP, key, replies};
use crate::othello::board::Board;
use crate::othello::{DISC, Engine};

/// With some to spare, as later growth changes their values.
const STARTS: usize = 1200;
/// Picks out the random lines that may be balanced.
const SIFTING_DEPTH: u32 = 6;
/// A line's cost is what its moves give away, and this for each move.
const MOVE_COST: i32 = DISC * 3 / 8;
/// A named opening is played however much it gives away, so it costs no more than this besides its length.
const NAMED_COST: i32 = DISC;
const FEWEST_EMPTIES: u32 = 32;

fn named_positions() -> impl Iterator<Item = Position> {
    Opening::all().flat_map(|(_, moves)| {
        let mut game = Session::<Position>::new(Position::START);
        moves.iter().try_for_each(|&square| game.play(square)).ok();
        game.states().to_vec()
    })
}

impl Book {
    /// Adds at most `most` positions, and searches each that needs it to `depth`. Each engine gets a thread, and the
    /// result doesn't depend on how many there are. With none it does nothing.
    pub fn grow(&mut self, most: usize, depth: u32, engines: &mut [Engine]) {
        let Some(first) = engines.first_mut() else {
            return;
        };
        self.depth = depth.min(60) as u8;
        let target = self.positions() + most;
        self.add(named_positions(), target);
        if self.balanced_starts().len() < STARTS {
            let mut dice = SeededDice::new(self.positions() as u64);
            // Weights that find nothing balanced must not keep it looking for ever.
            let lines = (0..100 * most).filter_map(|_| likely_start(first, &mut dice));
            self.add(lines.flatten(), target);
        } else if self.positions() + most == target {
            self.add(self.cheapest_exits().into_iter(), target);
        }

        let positions = self.in_order();
        let unsearched: Vec<_> = positions
            .iter()
            .filter(|position| self.needs_exit(position))
            .collect();
        for (position, exit) in self.find_exits(&unsearched, depth, engines) {
            self.pages.entry(key(&position)).or_default().exit = exit;
        }
        for position in positions.iter().rev() {
            let value = self
                .moves(position)
                .first()
                .map_or(0, |(_, score)| score / STEP);
            self.pages.entry(key(position)).or_default().value = value as i8;
        }
    }

    /// Each must follow from one that is in the book, or comes before it.
    fn add(&mut self, mut positions: impl Iterator<Item = Position>, target: usize) {
        while self.positions() < target
            && let Some(position) = positions.next()
        {
            self.pages.entry(key(&position)).or_default();
        }
    }

    /// Every position once, the earlier in the game first.
    fn in_order(&self) -> Vec<Position> {
        let mut positions = Vec::from_iter(self.holds(&Position::START).then_some(Position::START));
        let (mut seen, mut next) = (HashSet::new(), 0);
        while let Some(&position) = positions.get(next) {
            let reached = replies(position).map(|(_, reply)| reply);
            positions.extend(reached.filter(|reply| self.holds(reply) && seen.insert(key(reply))));
            next += 1;
        }
        positions
    }

    fn needs_exit(&self, position: &Position) -> bool {
        match self.pages[&key(position)].exit {
            Some(exit) => self.pages.contains_key(&exit.to),
            None => replies(*position).any(|(_, next)| !self.holds(&next)),
        }
    }

    fn find_exits(
        &self,
        positions: &[&Position],
        depth: u32,
        engines: &mut [Engine],
    ) -> Vec<(Position, Option<Exit>)> {
        let taken = AtomicUsize::new(0);
        let work = |engine: &mut Engine| {
            let mine = std::iter::from_fn(|| positions.get(taken.fetch_add(1, Relaxed)));
            Vec::from_iter(
                mine.map(|&&position| (position, self.find_exit(position, depth, engine))),
            )
        };
        thread::scope(|scope| {
            let workers: Vec<_> = engines
                .iter_mut()
                .map(|engine| scope.spawn(|| work(engine)))
                .collect();
            workers
                .into_iter()
                .flat_map(|worker| worker.join().unwrap_or_else(|panic| resume_unwind(panic)))
                .collect()
        })
    }

    fn find_exit(&self, position: Position, depth: u32, engine: &mut Engine) -> Option<Exit> {
        let ways_out = replies(position).filter(|(_, next)| !self.holds(next));
        let squares = ways_out.map(|(square, _)| 1 << square.index()).sum();
        let (square, score) = engine.best_among(&position, squares, depth)?;
        Some(Exit {
            to: key(&position.play(square).ok()?),
            score: (f64::from(score) / f64::from(STEP))
                .round()
                .clamp(-127.0, 127.0) as i8,
        })
    }

    /// Where the exits lead, by the cost of the cheapest line there.
    fn cheapest_exits(&self) -> Vec<Position> {
        let length_cost = |position: &Position| (60 - position.empties() as i32) * MOVE_COST;
        let mut costs: BTreeMap<Board, (i32, Position)> = named_positions()
            .map(|position| {
                (
                    key(&position),
                    (length_cost(&position) + NAMED_COST, position),
                )
            })
            .collect();
        costs.insert(key(&Position::START), (0, Position::START));
        for position in self.in_order() {
            let (moves, (cost, _)) = (self.moves(&position), costs[&key(&position)]);
            for &(square, score) in &moves {
                if let Ok(next) = position.play(square) {
                    let cost = cost + MOVE_COST + moves[0].1 - score;
                    let (least, _) = costs.entry(key(&next)).or_insert((cost, next));
                    *least = cost.min(*least);
                }
            }
        }
        let mut exits: Vec<_> = costs.into_values().collect();
        exits.retain(|(_, next)| {
            !self.holds(next) && next.empties() >= FEWEST_EMPTIES && next.outcome().is_none()
        });
        exits.sort_by_key(|&(cost, _)| cost);
        exits.into_iter().map(|(_, next)| next).collect()
    }
}

/// The positions of a random line, if a quick search finds its last one balanced.
fn likely_start(engine: &mut Engine, dice: &mut SeededDice) -> Option<Vec<Position>> {
    let mut line = vec![Position::START];
    for _ in 0..START_MOVES {
        let choices: Vec<_> = replies(*line.last()?).collect();
        line.push(choices.get(dice.below(choices.len()))?.1);
    }
    let (_, score) = engine.best_among(line.last()?, u64::MAX, SIFTING_DEPTH)?;
    (score.abs() <= i32::from(BALANCED) * STEP).then_some(line)
}
