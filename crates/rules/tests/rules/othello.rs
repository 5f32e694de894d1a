use asobiba_rules::othello::{Colour, IllegalMove, Outcome, Played, Position, transcript};
use asobiba_rules::{Game, Session};

use crate::support::test_data;

mod record_names;
mod record_notes;
mod record_results;
mod record_sgf;
mod record_sheets;
mod record_slips;
mod record_styles;
mod record_tables;
mod records;
mod scoresheet_repairs;
mod study;
mod symmetry;

fn play(transcript: &str) -> Session<Position> {
    let mut game = Session::new(Position::START);
    for start in (0..transcript.len()).step_by(2) {
        game.play(transcript[start..start + 2].parse().unwrap())
            .unwrap();
    }
    game
}

/// A forced pass counts as a move, and a finished game as one leaf.
fn perft(position: Position, depth: u32) -> u64 {
    if depth == 0 || position.outcome().is_some() {
        return 1;
    }
    let leaves = |square| {
        let next = position.play(square).unwrap();
        let plies = if next.turn() == position.turn() { 2 } else { 1 };
        perft(next, depth.saturating_sub(plies))
    };
    position.legal_moves().map(leaves).sum()
}

#[test]
fn perft_matches_the_published_counts() {
    let counts = [
        4, 12, 56, 244, 1396, 8200, 55092, 390_216, 3_005_288, 24_571_284,
    ];
    for (depth, leaves) in (1..).zip(counts) {
        assert_eq!(perft(Position::START, depth), leaves, "depth {depth}");
    }
}

#[test]
fn the_start_is_the_standard_one() {
    let at = |square: &str| Position::START.at(square.parse().unwrap());
    assert_eq!([at("d4"), at("e5")], [Some(Colour::White); 2]);
    assert_eq!([at("e4"), at("d5")], [Some(Colour::Black); 2]);
    assert_eq!(Position::START.turn(), Colour::Black);
}

#[test]
fn a_move_that_flips_nothing_is_refused() {
    let try_move = |square: &str| Position::START.play(square.parse().unwrap());
    assert_eq!(try_move("c3"), Err(IllegalMove::FlipsNothing));
    assert_eq!(try_move("d4"), Err(IllegalMove::Taken));
}

#[test]
fn a_player_with_no_move_passes_and_undo_crosses_the_pass() {
    let mut game = play("d3c3b3b2f5a3a1c1");
    assert_eq!(
        (game.state().turn(), game.state().outcome()),
        (Colour::White, None)
    );
    game.undo();
    assert_eq!(game.state(), play("d3c3b3b2f5a3a1").state());
}

#[test]
fn a_wipe_out_ends_the_game_at_64_to_0() {
    let game = play("d3c3b3d2e1d6d7e3f4");
    assert_eq!(game.state().count(Colour::Black), 13);
    assert_eq!(
        game.state().outcome(),
        Some(Outcome {
            black: 64,
            white: 0
        })
    );
    assert_eq!(
        game.state().play("a1".parse().unwrap()),
        Err(IllegalMove::GameOver)
    );
}

#[test]
fn tournament_games_that_end_early_replay_to_their_recorded_scores() {
    let Some(file) = test_data("games/WTH_early-endings.txt") else {
        return;
    };
    let games: Vec<_> = file.lines().filter(|line| !line.starts_with('#')).collect();
    assert_eq!(games.len(), 520);
    for line in games {
        let fields: Vec<_> = line.split(' ').collect();
        let end = *play(fields[0]).state();
        let found = [
            end.count(Colour::Black),
            end.count(Colour::White),
            end.outcome().unwrap().black,
        ];
        assert_eq!(found.map(|n| n.to_string()), fields[1..4], "{line}");
    }
}

#[test]
fn a_handicap_gives_black_the_corners_in_order_and_white_the_move() {
    let corners = |position: Position| {
        let held = |name: &&str| position.at(name.parse().unwrap()) == Some(Colour::Black);
        Vec::from_iter(["a1", "h8", "h1", "a8"].into_iter().filter(held)).join(" ")
    };
    for (given, expected) in (1..).zip(["a1", "a1 h8", "a1 h8 h1", "a1 h8 h1 a8"]) {
        let start = Position::handicapped(given);
        assert_eq!(
            (corners(start), start.turn()),
            (expected.into(), Colour::White)
        );
        assert_eq!(
            (start.empties(), start.handicap()),
            (60 - u32::from(given), Some(given))
        );
    }
    assert_eq!(
        (Position::handicapped(0), Position::START.handicap()),
        (Position::START, None)
    );
}

#[test]
fn the_last_move_is_told_with_its_flips_even_before_a_pass() {
    let told = |moves| {
        let played = Played::last_of(play(moves).states())?;
        Some(format!(
            "{} {} {}",
            played.mover.name(),
            played.square,
            transcript(&Vec::from_iter(played.flipped.iter()))
        ))
    };
    assert_eq!(told(""), None);
    assert_eq!(told("f5").unwrap(), "black f5 e5");
    assert_eq!(told("d3c3b3b2f5a3a1c1").unwrap(), "white c1 b2");
    assert_eq!(told("d3c3b3d2e1d6d7e3f4").unwrap(), "black f4 e3e4e5");
}
