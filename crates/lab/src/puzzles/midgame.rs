//! Puzzles from the middle of a game, where one move is clearly best and shows a lesson's idea.

use std::collections::HashSet;

use asobiba_engine::othello::Engine;
use asobiba_protocol::othello_study::{Probe, Reach, Scope, Score};
use asobiba_rules::othello::shape::Theme;
use asobiba_rules::othello::{Position, Symmetry};
use asobiba_rules::{Dice, Game, SeededDice};

use super::grade::Puzzle;
use super::{LEVELS, move_at_level, with_black_to_move};

/// They take turns. Passes, regions and counting belong to the endgames.
const THEMES: [Theme; 9] = [
    Theme::Corners,
    Theme::Edges,
    Theme::Stable,
    Theme::Quiet,
    Theme::Walls,
    Theme::Mobility,
    Theme::Danger,
    Theme::Fewer,
    Theme::Flipping,
];
const FEWEST_EMPTIES: u32 = 22;
const MOST_EMPTIES: u32 = 48;
const FEWEST_MOVES: usize = 4;
/// Each must find the same move. The last two are deep, and end on different sides' moves.
const DEPTHS: [u8; 4] = [3, 8, 16, 19];
/// In discs, over the next best.
const CLEARLY: i8 = 6;
/// The answer must leave Black about level or ahead, and the next best must not win easily too.
const WORST_ANSWER: i8 = -4;
const BEST_RIVAL: i8 = 10;
const TABLE_MEGABYTES: usize = 16;

/// The puzzle for that line of the file, from the first of its games that has a new one.
pub fn puzzle_for(
    line: usize,
    seed: u32,
    known: &HashSet<Position>,
    engine: &mut Engine,
) -> Puzzle {
    let mut dice = SeededDice::new(u64::from(seed) << 32 | line as u64);
    loop {
        if let Some(puzzle) = puzzle_of_game(THEMES[line % THEMES.len()], &mut dice, engine)
            && !is_known(&puzzle, known)
        {
            return puzzle;
        }
    }
}

/// In any symmetry.
pub fn is_known(puzzle: &Puzzle, known: &HashSet<Position>) -> bool {
    Symmetry::ALL
        .iter()
        .any(|symmetry| known.contains(&symmetry.position(&puzzle.position)))
}

fn puzzle_of_game(theme: Theme, dice: &mut SeededDice, engine: &mut Engine) -> Option<Puzzle> {
    let level = LEVELS[dice.below(LEVELS.len())];
    let first = FEWEST_EMPTIES + dice.below((MOST_EMPTIES - FEWEST_EMPTIES + 1) as usize) as u32;
    let mut position = Position::START;
    while position.empties() >= FEWEST_EMPTIES.max(first - 3) {
        let shown = with_black_to_move(position);
        if position.empties() <= first
            && let Some(answer) = clear_answer(shown, theme, engine)
        {
            return Some(Puzzle::of_midgame(shown, answer, engine));
        }
        position = position
            .play(move_at_level(engine, position, level, dice.roll())?)
            .ok()?;
    }
    None
}

fn clear_answer(position: Position, theme: Theme, engine: &mut Engine) -> Option<Score> {
    let shows_theme = |square| Theme::of(&position, square).contains(&theme);
    position.legal_moves().nth(FEWEST_MOVES - 1)?;
    let mut answer: Option<Score> = None;
    for depth in DEPTHS {
        // So that no search leans on another.
        engine.set_table_megabytes(if depth > 8 { TABLE_MEGABYTES } else { 1 });
        let probe = Probe {
            position,
            scope: Scope::Best(2),
            reach: Reach::Search(depth),
        };
        let [best, next] = engine.probe(probe, &|| false, &|_| {}).moves[..] else {
            return None;
        };
        // A glance only rules out what is hopeless.
        let slack = if depth == DEPTHS[0] { 2 } else { 0 };
        let is_clear = best.discs - next.discs >= CLEARLY - slack
            && best.discs >= WORST_ANSWER - slack
            && next.discs <= BEST_RIVAL + slack;
        if !is_clear
            || !answer.map_or_else(
                || shows_theme(best.square),
                |earlier| earlier.square == best.square,
            )
        {
            return None;
        }
        answer = Some(best);
    }
    answer
}
