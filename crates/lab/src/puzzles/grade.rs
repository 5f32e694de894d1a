//! Whether a position is a puzzle, and how hard a one.

use std::fmt;

use asobiba_engine::othello::{Effort, Engine};
use asobiba_protocol::othello_study::{Probe, Reach, Scope, Score, Survey};
use asobiba_rules::Game;
use asobiba_rules::othello::{Position, Square};

use super::move_at_level;

/// One for each day of the week.
pub const BANDS: usize = 7;
const BAND_FLOORS: [u32; BANDS - 1] = [700, 900, 1100, 1300, 1500, 1700];
/// Their choices stand for what tempts a player: flips, corners and edges, and a glance ahead.
const TEMPTED_LEVELS: [u8; 5] = [1, 2, 3, 4, 5];
const TRIES: u32 = 4;
const DEEPEST_IN_MIDGAME: u32 = 8;

pub struct Puzzle {
    pub position: Position,
    pub answer: Score,
    rating: u32,
}

fn two_best(position: Position, engine: &mut Engine) -> Survey {
    let probe = Probe {
        position,
        scope: Scope::Best(2),
        reach: Reach::Proof,
    };
    engine.probe(probe, &|| false, &|_| {})
}

/// There is a choice, and only one move wins.
fn only_win(survey: &Survey) -> Option<Score> {
    match survey.moves[..] {
        [best, next] if best.discs > 0 && next.discs <= 0 => Some(best),
        _ => None,
    }
}

/// The least depth from which every search finds the answer.
fn depth_needed(position: &Position, answer: Square, below: u32, engine: &mut Engine) -> u32 {
    let misses = |&depth: &u32| {
        let exact_from = 0;
        let verdict = engine.best_move(position, Effort::Depth { depth, exact_from }, &|| 0.0);
        verdict.moves.first().map(|best| best.square) != Some(answer)
    };
    (1..below).rfind(misses).unwrap_or(0) + 1
}

/// How often, in per cent, the weak levels play something else.
fn temptation(position: Position, answer: Square, engine: &mut Engine) -> u32 {
    let tries = TEMPTED_LEVELS
        .into_iter()
        .flat_map(|level| (0..TRIES).map(move |seed| (level, seed)));
    let wrong =
        tries.filter(|&(level, seed)| move_at_level(engine, position, level, seed) != Some(answer));
    100 * wrong.count() as u32 / (TEMPTED_LEVELS.len() as u32 * TRIES)
}

/// How many more times there is only one way to keep the win, against the best defence.
fn later_only_wins(start: Position, engine: &mut Engine) -> u32 {
    let (mut position, mut count) = (start, 0);
    loop {
        // Of equal moves, a probe's choice depends on the searches before it, and this one's doesn't.
        let best = engine.best_move(&position, Effort::EXACT, &|| 0.0);
        match best.moves.first().map(|best| position.play(best.square)) {
            Some(Ok(next)) => position = next,
            _ => return count,
        }
        count += u32::from(
            position.turn() == start.turn() && only_win(&two_best(position, engine)).is_some(),
        );
    }
}

impl Puzzle {
    pub fn of(position: Position, engine: &mut Engine) -> Option<Self> {
        let answer = only_win(&two_best(position, engine))?;
        let rating = 150
            + 45 * position.empties()
            + 35 * depth_needed(&position, answer.square, position.empties(), engine)
            + 3 * temptation(position, answer.square, engine)
            + 20 * position.legal_moves().count() as u32
            + 50 * later_only_wins(position, engine);
        Some(Self {
            position,
            answer,
            rating: rating / 10 * 10,
        })
    }

    pub fn of_midgame(position: Position, answer: Score, engine: &mut Engine) -> Self {
        let rating = 350
            + 90 * depth_needed(&position, answer.square, DEEPEST_IN_MIDGAME, engine)
            + 7 * temptation(position, answer.square, engine)
            + 20 * position.legal_moves().count() as u32;
        Self {
            position,
            answer,
            rating: rating / 10 * 10,
        }
    }

    pub fn band(&self) -> usize {
        BAND_FLOORS.partition_point(|&floor| floor <= self.rating)
    }
}

/// A line of OBF, with the rating after it.
impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Score { square, discs, .. } = self.answer;
        write!(f, "{}; {square}:{discs:+}; {}", self.position, self.rating)
    }
}
