//! What following a link does to the boards and to My games.

use super::club::explorer::Explored;
use super::{
    BadRoute, Board, BoardName, GameRecord, LinkFault, LinkedGame, LinkedOpponent, Opponent, Route,
    Source,
};
use crate::saves::{Store, Stored};
use crate::versus::Seats;
use crate::{Context, World};

impl LinkedGame {
    /// One that is in no store gets that id. `None` if it has gone from My games.
    pub(super) fn load(&self, id: u64, store: &Store) -> Option<GameRecord> {
        match self {
            Self::New => Some(GameRecord {
                id,
                ..GameRecord::default()
            }),
            Self::Moves(session) => Some(GameRecord::brought_in(id, session)),
            Self::Kept(name) => GameRecord::kept_as(name, store),
            &Self::OnBoard(board) => Some(Board::on(board, store).game),
        }
    }

    /// The game, and its link from now on: that of its place in My games, if it has one. A finished game gets one.
    fn arrive(self, context: &mut Context) -> Option<(GameRecord, Self)> {
        let mut game = self.load(context.dice.id(), context.store)?;
        match self {
            Self::Moves(_) if game.outcome().is_some() => game.keep(context),
            Self::OnBoard(_) => match game.kept(context.store) {
                Some((name, _)) => return Self::Kept(name).arrive(context),
                None => {
                    return Some((
                        GameRecord {
                            id: context.dice.id(),
                            source: Source::Browsed,
                            clock: None,
                            ..game
                        },
                        self,
                    ));
                }
            },
            _ => {}
        }
        let link = match &game.source {
            Source::Kept(name) => Self::Kept(name.clone()),
            _ => self,
        };
        Some((game, link))
    }
}

pub(super) fn follow(route: Route, context: &mut Context) -> Result<Route, BadRoute> {
    match route {
        Route::Explore(Some(session)) => {
            let filter = context
                .store
                .load("")
                .map(|last: Explored| last.filter)
                .unwrap_or_default();
            context.keep("", &Explored { session, filter });
            leave_games_in_play(&LinkedGame::New, None, context);
            Ok(Route::Explore(None))
        }
        Route::Review {
            game,
            mine,
            question,
        } => {
            let (_, game) = game
                .arrive(context)
                .ok_or(Route::Games.with_fault(LinkFault::GameGone))?;
            leave_games_in_play(&game, None, context);
            Ok(Route::Review {
                game,
                mine,
                question,
            })
        }
        Route::Open {
            board,
            game,
            opponent,
            at,
        } => {
            let board = place_for(board, &game, opponent, context.store);
            let (mut game, link) = game
                .arrive(context)
                .ok_or(Route::Board(board).with_fault(LinkFault::GameGone))?;
            leave_games_in_play(&link, Some(board), context);
            game.show_end();
            match board.is_for_study() {
                true => {
                    game.tree.seek(at.unwrap_or(game.tree.cursor()));
                    Board::open(game, board, context);
                }
                false => sit_down(game, board, opponent, context),
            }
            Ok(Route::Board(board))
        }
        Route::Board(board) => {
            leave_games_in_play(&LinkedGame::New, Some(board), context);
            Ok(route)
        }
        Route::Explore(None)
        | Route::Edit(_)
        | Route::Games
        | Route::Import
        | Route::Progress
        | Route::Drill
        | Route::Scoresheet
        | Route::School(_) => {
            leave_games_in_play(&LinkedGame::New, None, context);
            Ok(route)
        }
    }
}

/// For a link that is no [`Route`], such as a friend's.
pub fn stop_clocks(store: &mut Store, world: &mut World) {
    Context::once(store, world, |context| {
        leave_games_in_play(&LinkedGame::New, None, context)
    });
}

fn place_for(
    asked: BoardName,
    game: &LinkedGame,
    opponent: Option<LinkedOpponent>,
    store: &Store,
) -> BoardName {
    let is_under_way = |own: GameRecord| own.is_worth_keeping() && own.outcome().is_none();
    match (asked, game, opponent) {
        (BoardName::Play, LinkedGame::Moves(_), None)
            if is_under_way(Board::on(asked, store).game) =>
        {
            BoardName::Shared
        }
        (BoardName::Spare, ..) => BoardName::free_for_study(store),
        _ => asked,
    }
}

/// Their clocks stop, and one that is shown to the engine has had its help.
fn leave_games_in_play(link: &LinkedGame, destination: Option<BoardName>, context: &mut Context) {
    for name in [BoardName::Play, BoardName::Shared]
        .into_iter()
        .filter(|&name| Some(name) != destination)
    {
        let mut board = Board::on(name, context.store);
        let is_helped = *link == LinkedGame::OnBoard(name)
            && board.game.outcome().is_none()
            && !board.game.is_blank();
        board.game.helped |= is_helped;
        if board.stop_clock(context.now) || is_helped {
            context.save(name.word(), &board);
        }
    }
}

fn sit_down(
    mut game: GameRecord,
    name: BoardName,
    linked: Option<LinkedOpponent>,
    context: &mut Context,
) {
    game.resume(context);
    let mut board = Board::cleared_for(&game, name, context);
    if let Some(LinkedOpponent {
        computer,
        level,
        side,
    }) = linked
    {
        board.opponent = Opponent {
            computer,
            level: level.unwrap_or(board.opponent.level),
            side: side.unwrap_or(board.opponent.side),
            handicap: 0,
        };
        game.seats = board.opponent.seats();
    } else if game.seats.has_friend() {
        game.seats = Seats::BOTH_HERE;
    }
    if let Some(handicap) = game
        .tree
        .setup()
        .handicap()
        .filter(|_| game.seats == Seats::BOTH_HERE)
    {
        (board.opponent.computer, board.opponent.handicap) = (false, handicap);
    }
    context.save(name.word(), &Board { game, ..board });
}
