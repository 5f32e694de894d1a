//! The real engine, and plain minimax to hold it to.

use std::cell::RefCell;

use asobiba_engine::othello::{Book, Engine, Weights};
use asobiba_protocol::othello_study::{Basis, Probe, Reach, Scope, Score, Survey};
use asobiba_rules::othello::{Colour, Position, Square};
use asobiba_rules::{Dice, Game, SeededDice};

thread_local! {
    static ENGINE: RefCell<Engine> = RefCell::new(engine(2));
}

fn engine(table_megabytes: usize) -> Engine {
    let weights = Weights::read(include_bytes!("../../../../engine/weights/othello.weights"));
    Engine::new(weights.unwrap(), table_megabytes)
}

/// As the site's worker has it.
pub fn with_book() -> Engine {
    let mut engine = engine(24);
    engine.set_book(Book::read(include_bytes!("../../../../engine/weights/othello.book")).unwrap());
    engine
}

pub fn survey(probe: Probe) -> Survey {
    ENGINE.with_borrow_mut(|engine| engine.probe(probe, &|| false, &|_| {}))
}

/// The answer of an engine that sees each move as worth that.
pub fn pretended(probe: Probe, worth: &impl Fn(Position, Square) -> i8) -> Survey {
    let basis = match probe.reach {
        Reach::Depth(depth) | Reach::Search(depth) => Basis::Depth(depth),
        _ => Basis::Proven,
    };
    let score = |square| Score {
        square,
        discs: worth(probe.position, square),
        basis,
    };
    let mut moves: Vec<_> = probe.position.legal_moves().map(score).collect();
    moves.sort_by_key(|score| -score.discs);
    match probe.scope {
        Scope::Best(count) => moves.truncate(count.into()),
        Scope::Only(square) => moves.retain(|score| score.square == square),
        _ => {}
    }
    Survey {
        line: vec![moves[0].square],
        moves,
    }
}

/// The mover's final lead after the move.
pub fn minimax(position: Position, square: Square) -> i8 {
    let next = position.play(square).unwrap();
    let black_lead = match next.outcome() {
        Some(score) => score.black as i8 - score.white as i8,
        None => for_side(
            next.turn(),
            next.legal_moves()
                .map(|reply| minimax(next, reply))
                .max()
                .unwrap(),
        ),
    };
    for_side(position.turn(), black_lead)
}

pub fn for_side(side: Colour, lead: i8) -> i8 {
    if side == Colour::Black { lead } else { -lead }
}

pub fn random_game(seed: u64) -> Vec<Square> {
    let (mut dice, mut position, mut moves) = (SeededDice::new(seed), Position::START, Vec::new());
    while position.outcome().is_none() {
        let legal: Vec<_> = position.legal_moves().collect();
        moves.push(legal[dice.below(legal.len())]);
        position = position.play(moves[moves.len() - 1]).unwrap();
    }
    moves
}
