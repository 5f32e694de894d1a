//! Othello with a friend.

use asobiba_rules::othello::record::Score;
use asobiba_rules::othello::{Position, Square};

use super::Match;
use crate::Context;
use crate::link_code::take;
use crate::othello::{Board, GameRecord, KeptGame, PAGE, Source};
use crate::versus::{Portable, Seat, Seats, Side, Stop};

impl Portable for Position {
    const PAGE: &str = PAGE;
    const SAVE_PREFIX: &str = "othello-";
    const HAS_CLOCK: bool = true;
    type Private = ();

    fn with_friend(side: Side, _: Option<()>) -> Match {
        Match {
            seats: Seats::against(side, Seat::Friend),
            ..Board::default().into()
        }
    }

    fn write_move(square: Square) -> Vec<u8> {
        vec![square.index() as u8]
    }

    fn read_move(&self, bytes: &mut &[u8]) -> Option<Square> {
        take(bytes).and_then(|[index]| Square::from_index(index.into()))
    }

    /// A finished game is in My games too, until its ending is taken back.
    fn keep_with_friend(
        game: &Match,
        name: &str,
        players: Option<[String; 2]>,
        context: &mut Context,
    ) {
        let Some(players) = players else {
            return context.remove::<KeptGame>(name);
        };
        let mut record = GameRecord {
            seats: game.seats,
            forfeit: game.record().forfeit,
            source: Source::Kept(name.into()),
            ..GameRecord::brought_in(
                context.dice.id(),
                &crate::othello::session_of(Position::START, &game.tree.played().moves),
            )
        };
        [record.remarks.tags.black, record.remarks.tags.white] = players;
        record.remarks.score =
            (game.stop == Some(Stop::Declared(None))).then_some(Score::Discs(32));
        record.write(name, context.now, false, context);
    }
}
