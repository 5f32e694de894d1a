use asobiba_play::othello::import::{Action, Destination, Import};
use asobiba_play::othello::{Board, BoardName, KeptGame};
use asobiba_protocol::othello_records::{Batch, Read};

use super::entries;
use crate::support::Device;

const TWO_GAMES: &str = "[Black \"Kuro\"]\n1. f5 d6 *\n\n[Black \"Shiro\"]\n1. f5 f6 *";

pub fn paste(text: &str, destination: Destination, device: &mut Device) -> Import {
    let (mut import, games) = (device.open("", Import::new(destination)), entries(text));
    device.send(&mut import, Action::Read(Some(text.into())));
    device.answer(
        &mut import,
        Read(text.into()),
        Batch {
            seen: games.len(),
            games,
            fault: None,
        },
    );
    Import::clone(import.model())
}

#[test]
fn my_games_keeps_every_game_of_a_paste_once() {
    let mut device = Device::new(1);
    for taken in [(2, 2), (2, 0)] {
        assert_eq!(
            paste(TWO_GAMES, Destination::MyGames, &mut device).taken,
            taken
        );
    }
    assert_eq!(device.records::<KeptGame>().len(), 2);
}

#[test]
fn a_board_takes_a_lone_game_and_waits_for_a_choice_among_several() {
    let mut device = Device::new(1);
    for (text, moves) in [(TWO_GAMES, 0), ("f5d6c3", 3)] {
        paste(text, Destination::Board(BoardName::Analyse), &mut device);
        assert_eq!(
            Board::on(BoardName::Analyse, &device.store)
                .game
                .tree
                .cursor(),
            moves
        );
    }
}
