//! Othello's screens, and games as links. The query is a format: it must open in every later release.

use std::fmt;

use asobiba_protocol::othello::TOP_LEVEL;
use asobiba_rules::Session;
use asobiba_rules::othello::{Colour, Position, Square, transcript};

use super::{BoardName, Mine, Opponent, arrival, school, session_of};
use crate::World;
use crate::route::{Address, BadLink, Routable};
use crate::saves::Store;

pub const PAGE: &str = "othello";
const REVIEW: &str = "review";
const IMPORT: &str = "import";
const EDIT: &str = "edit";
const GAMES: &str = "games";
const PROGRESS: &str = "progress";
const OPENINGS: &str = "openings";
const DRILL: &str = "drill";
const SCORESHEET: &str = "scoresheet";

#[derive(Clone, Debug, PartialEq)]
pub enum Route {
    /// As it was left.
    Board(BoardName),
    Open {
        board: BoardName,
        game: LinkedGame,
        opponent: Option<LinkedOpponent>,
        /// How many of its moves to show, if not all.
        at: Option<usize>,
    },
    Review {
        game: LinkedGame,
        mine: Option<Mine>,
        /// The index of the move that the visitor is asked to better.
        question: Option<usize>,
    },
    Edit(Position),
    Games,
    /// My games, ready for a paste.
    Import,
    Progress,
    /// With no game, as it was left.
    Explore(Option<Session<Position>>),
    Drill,
    Scoresheet,
    School(school::Route),
}

#[derive(Clone, Debug, PartialEq)]
pub enum LinkedGame {
    /// Only with an opponent.
    New,
    Moves(Session<Position>),
    /// By its name in My games.
    Kept(String),
    OnBoard(BoardName),
}

/// What it leaves out stays as the visitor chose it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LinkedOpponent {
    pub computer: bool,
    pub level: Option<u8>,
    pub side: Option<Colour>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum LinkFault {
    Mangled,
    /// The move's number, and what was written for it.
    Move(usize, String),
    GameGone,
    NoLesson,
    NoPuzzle,
    NoDay,
}

/// A link that can't be followed, and the screen that says so.
#[derive(Clone, Debug, PartialEq)]
pub struct BadRoute {
    pub instead: Box<Route>,
    pub fault: LinkFault,
}

impl Route {
    pub fn open(board: BoardName, game: LinkedGame) -> Self {
        Self::Open {
            board,
            game,
            opponent: None,
            at: None,
        }
    }

    pub fn moves(board: BoardName, start: Position, moves: &[Square]) -> Self {
        Self::open(board, LinkedGame::Moves(session_of(start, moves)))
    }

    /// In Analyse or, if that holds a study, beside it.
    pub fn analyse(game: LinkedGame, at: Option<usize>) -> Self {
        Self::Open {
            board: BoardName::Spare,
            game,
            opponent: None,
            at,
        }
    }

    pub fn review(game: LinkedGame) -> Self {
        Self::Review {
            game,
            mine: None,
            question: None,
        }
    }

    /// The visitor takes the side to move, against the opponent that they have chosen.
    pub fn play_from(position: Position, chosen: Opponent) -> Self {
        let opponent = LinkedOpponent {
            computer: true,
            level: Some(chosen.level),
            side: Some(position.turn()),
        };
        Self::Open {
            board: BoardName::Play,
            game: LinkedGame::Moves(Session::new(position)),
            opponent: chosen.computer.then_some(opponent),
            at: None,
        }
    }

    pub(super) fn with_fault(self, fault: LinkFault) -> BadRoute {
        BadRoute {
            instead: Box::new(self),
            fault,
        }
    }

    fn in_school(
        read: Result<school::Route, (school::Route, LinkFault)>,
    ) -> Result<Self, BadRoute> {
        read.map(Self::School)
            .map_err(|(instead, fault)| Self::School(instead).with_fault(fault))
    }
}

impl Routable for Route {
    type Fault = BadRoute;

    fn read(address: &Address) -> Result<Self, BadLink<BadRoute>> {
        if let Some(read) = school::Route::read(address) {
            return Ok(Self::in_school(read)?);
        }
        let (read, instead) = match address.mode.as_str() {
            GAMES if address.value(IMPORT).is_some() => return Ok(Self::Import),
            GAMES => return Ok(Self::Games),
            PROGRESS => return Ok(Self::Progress),
            DRILL => return Ok(Self::Drill),
            SCORESHEET => return Ok(Self::Scoresheet),
            REVIEW => (read_review(address), Self::Games),
            OPENINGS => (read_moves(address).map(Self::Explore), Self::Explore(None)),
            EDIT => {
                let position = read_start(address).map(|start| start.unwrap_or(Position::START));
                (position.map(Self::Edit), Self::Edit(Position::START))
            }
            mode => {
                let board = BoardName::named(mode).ok_or(BadLink::NoSuchPage)?;
                (read_board(board, address), Self::Board(board))
            }
        };
        Ok(read.map_err(|fault| instead.with_fault(fault))?)
    }

    fn follow(self, store: &mut Store, world: &mut World) -> Result<Self, BadRoute> {
        match crate::Context::once(store, world, |context| arrival::follow(self, context))? {
            Self::School(route) => Self::in_school(route.follow(world.today)),
            route => Ok(route),
        }
    }
}

fn read_game(address: &Address) -> Result<Option<LinkedGame>, LinkFault> {
    Ok(match (address.word("game"), address.word("from")) {
        (Some(name), _) => Some(LinkedGame::Kept(name)),
        (_, Some(word)) => {
            let board = BoardName::ALL
                .into_iter()
                .find(|&board| board_word(board) == word);
            Some(LinkedGame::OnBoard(board.ok_or(LinkFault::Mangled)?))
        }
        _ => read_moves(address)?.map(LinkedGame::Moves),
    })
}

fn board_word(board: BoardName) -> &'static str {
    if board == BoardName::Play {
        "play"
    } else {
        board.word()
    }
}

fn read_number(address: &Address, name: &str) -> Result<Option<usize>, LinkFault> {
    address
        .word(name)
        .map(|word| word.parse().or(Err(LinkFault::Mangled)))
        .transpose()
}

fn read_review(address: &Address) -> Result<Route, LinkFault> {
    let read_side = |word: String| match word.as_str() {
        "neither" => Ok(Mine::Neither),
        word => read_colour(word).map(Mine::from),
    };
    Ok(Route::Review {
        game: read_game(address)?.ok_or(LinkFault::Mangled)?,
        mine: address.word("side").map(read_side).transpose()?,
        question: read_number(address, "try")?.and_then(|number| number.checked_sub(1)),
    })
}

fn read_board(board: BoardName, address: &Address) -> Result<Route, LinkFault> {
    Ok(match (read_game(address)?, read_opponent(address)?) {
        (None, None) => Route::Board(board),
        (Some(game), _) if board.is_for_study() && address.value(REVIEW).is_some() => {
            Route::review(game)
        }
        (game, opponent) => Route::Open {
            board,
            game: game.unwrap_or(LinkedGame::New),
            opponent,
            at: read_number(address, "at")?,
        },
    })
}

fn read_colour(word: &str) -> Result<Colour, LinkFault> {
    match word {
        "black" | "x" => Ok(Colour::Black),
        "white" | "o" => Ok(Colour::White),
        _ => Err(LinkFault::Mangled),
    }
}

fn read_start(address: &Address) -> Result<Option<Position>, LinkFault> {
    let Some(cells) = address.text("board") else {
        return Ok(None);
    };
    let turn = match read_colour(&address.word("turn").unwrap_or_default())? {
        Colour::Black => "x",
        Colour::White => "o",
    };
    (cells + turn).parse().map(Some).or(Err(LinkFault::Mangled))
}

fn read_moves(address: &Address) -> Result<Option<Session<Position>>, LinkFault> {
    let (start, moves) = (read_start(address)?, address.text("moves"));
    if start.is_none() && moves.is_none() {
        return Ok(None);
    }
    let mut session = Session::new(start.unwrap_or(Position::START));
    let moves = moves.unwrap_or_default();
    let letters: Vec<char> = without_remark(&moves)
        .chars()
        .filter(|letter| !" ,.-)".contains(*letter))
        .collect();
    for written in letters.chunks(2).map(String::from_iter) {
        let is_pass = written == "pa" || written == "ss";
        if !is_pass
            && !written
                .parse()
                .is_ok_and(|square| session.play(square).is_ok())
        {
            return Err(LinkFault::Move(session.moves().len() + 1, written));
        }
    }
    Ok(Some(session))
}

/// A message may have run on after the link. What has a digit in it may be a move, and stays.
fn without_remark(moves: &str) -> &str {
    let last = moves.rfind(|letter: char| letter.is_ascii_digit());
    let (written, rest) = moves.split_at(last.map_or(0, |at| at + 1));
    match last.is_none() || rest.starts_with(|letter: char| letter.is_ascii_alphabetic()) {
        true => moves,
        false => written,
    }
}

fn read_opponent(address: &Address) -> Result<Option<LinkedOpponent>, LinkFault> {
    let computer = match address.word("opponent").as_deref() {
        None => return Ok(None),
        Some("computer") => true,
        Some("human") => false,
        Some(_) => return Err(LinkFault::Mangled),
    };
    let read_level = |word: String| {
        let level = word
            .parse()
            .ok()
            .filter(|level| (1..=TOP_LEVEL).contains(level));
        level.ok_or(LinkFault::Mangled)
    };
    Ok(Some(LinkedOpponent {
        computer,
        level: address.word("level").map(read_level).transpose()?,
        side: address
            .word("side")
            .as_deref()
            .map(read_colour)
            .transpose()?,
    }))
}

fn with_position(address: Address, position: &Position) -> Address {
    address
        .with("board", &position.to_string()[..64])
        .with("turn", position.turn().name())
}

fn with_game(mut address: Address, game: &LinkedGame) -> Address {
    match game {
        LinkedGame::New => address,
        LinkedGame::Kept(name) => address.with("game", name),
        &LinkedGame::OnBoard(board) => address.with("from", board_word(board)),
        LinkedGame::Moves(session) if session.moves().is_empty() => {
            with_position(address, session.setup())
        }
        LinkedGame::Moves(session) => {
            if *session.setup() != Position::START {
                address = with_position(address, session.setup());
            }
            address.with("moves", transcript(session.moves()))
        }
    }
}

fn with_opponent(
    address: Address,
    LinkedOpponent {
        computer,
        level,
        side,
    }: LinkedOpponent,
) -> Address {
    let address = address.with("opponent", if computer { "computer" } else { "human" });
    address
        .with_any("level", level)
        .with_any("side", side.map(Colour::name))
}

impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Board(board) => Address::new(PAGE, board.word()).fmt(f),
            Self::School(route) => route.fmt(f),
            Self::Games => Address::new(PAGE, GAMES).fmt(f),
            Self::Import => Address::new(PAGE, GAMES).with(IMPORT, 1).fmt(f),
            Self::Progress => Address::new(PAGE, PROGRESS).fmt(f),
            Self::Drill => Address::new(PAGE, DRILL).fmt(f),
            Self::Scoresheet => Address::new(PAGE, SCORESHEET).fmt(f),
            Self::Explore(None) => Address::new(PAGE, OPENINGS).fmt(f),
            Self::Explore(Some(path)) => with_game(
                Address::new(PAGE, OPENINGS),
                &LinkedGame::Moves(path.clone()),
            )
            .fmt(f),
            Self::Edit(position) => with_position(Address::new(PAGE, EDIT), position).fmt(f),
            Self::Open {
                board,
                game,
                opponent,
                at,
            } => {
                let address = with_game(Address::new(PAGE, board.word()), game);
                let address = opponent.iter().copied().fold(address, with_opponent);
                address.with_any("at", *at).fmt(f)
            }
            Self::Review {
                game,
                mine,
                question,
            } => {
                let side = mine.map(|mine| mine.colour().map_or("neither", Colour::name));
                let address = with_game(Address::new(PAGE, REVIEW), game).with_any("side", side);
                address
                    .with_any("try", question.map(|index| index + 1))
                    .fmt(f)
            }
        }
    }
}
