//! A game as it is saved, studied and reviewed: its moves and side lines, who played it, and where it came from.

use std::collections::BTreeMap;

use asobiba_rules::othello::record::{Conclusion, Forfeit, Score, Tags};
use asobiba_rules::othello::{Colour, Outcome, Position, Square};
use asobiba_rules::{Game, Session};
use serde::{Deserialize, Serialize};

use super::review::KeptReview;
use super::stored::GameForm;
use super::{Line, Tree};
use crate::Finish;
use crate::versus::{Clock, Seat, Seats};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(into = "GameForm", try_from = "GameForm")]
pub struct GameRecord {
    /// Seeds the computer's play. It is drawn again at the first move made here, and from then on tells the game from
    /// another with the same moves.
    pub(super) id: u64,
    pub tree: Tree,
    /// How much of the main line is the game. The rest was taken back, or added in study.
    pub(super) length: usize,
    pub remarks: Remarks,
    /// Who was to make the coming moves. Who made the earlier ones is noted in the tree.
    pub seats: Seats,
    pub source: Source,
    /// The engine's advice was shown, or a move was taken back, while it was under way.
    pub(super) helped: bool,
    /// The name in My games of the first line that was played to its end.
    pub(super) first_finish: Option<String>,
    pub(super) review: KeptReview,
    /// The side whose mistakes its review has kept.
    pub mine: Option<Mine>,
    pub(super) clock: Option<Clock>,
    pub(super) deal: Option<Deal>,
    pub forfeit: Option<Forfeit>,
    /// How many edits each visit made, so that an import can tell a later version from one that only holds more.
    /// The version before the first is there too, as its fingerprint with none.
    pub(super) edits: BTreeMap<u64, u32>,
}

/// What a record says besides its moves.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Remarks {
    pub tags: Tags,
    /// Each by the moves that it follows.
    pub comments: BTreeMap<Vec<Square>, String>,
    /// Such as `?!`, each by the moves up to the one that it is about.
    pub(super) marks: BTreeMap<Vec<Square>, String>,
    /// Where the board doesn't tell it.
    pub(super) score: Option<Score>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Source {
    /// It is being played here, and is nowhere else.
    Played,
    /// It came from a link or was made in study, and is nowhere else.
    Linked,
    /// It is a copy of a master game or of one in play, and isn't kept unless it is edited.
    Browsed,
    /// It is in My games under that name: it was finished, imported or opened from there.
    Kept(String),
}

/// The first moves of a balanced start, which nobody plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Deal {
    Awaited,
    Moves(usize),
}

/// Which side the visitor was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mine {
    Black,
    White,
    Neither,
}

impl Mine {
    pub const ALL: [Self; 3] = [Self::Black, Self::White, Self::Neither];

    pub fn colour(self) -> Option<Colour> {
        [Some(Colour::Black), Some(Colour::White), None][self as usize]
    }
}

impl From<Colour> for Mine {
    fn from(colour: Colour) -> Self {
        Self::ALL[colour as usize]
    }
}

impl Default for GameRecord {
    fn default() -> Self {
        Self {
            id: 0,
            tree: Tree::new(Position::START),
            length: 0,
            remarks: Remarks::default(),
            seats: Seats::BOTH_HERE,
            source: Source::Played,
            helped: false,
            first_finish: None,
            review: KeptReview::default(),
            mine: None,
            clock: None,
            deal: None,
            forfeit: None,
            edits: BTreeMap::new(),
        }
    }
}

impl GameRecord {
    /// A game from a link or a record, at its last move.
    pub(super) fn brought_in(id: u64, session: &Session<Position>) -> Self {
        let mut tree = Tree::new(*session.setup());
        tree.add(session.moves(), std::iter::repeat(None));
        Self {
            id,
            length: tree.cursor(),
            tree,
            source: Source::Linked,
            ..Self::default()
        }
    }

    /// The game as it was played: without side lines, or moves that were taken back.
    pub fn line(&self) -> Line {
        self.tree.main().cut(self.length)
    }

    /// How it ended, if that wasn't on the board.
    pub fn conclusion(&self) -> Option<Conclusion> {
        let forfeit = self.forfeit;
        let stated = self
            .remarks
            .score
            .map(|score| Conclusion { score, forfeit });
        stated.or(forfeit.map(Conclusion::from))
    }

    /// A position with no moves has none, even if neither side can move in it.
    pub fn outcome(&self) -> Option<Outcome> {
        let played_out = || self.line().end().outcome().filter(|_| self.length > 0);
        let concluded = self.conclusion().map(|it| it.score.outcome());
        concluded.or_else(played_out)
    }

    pub fn finish(&self) -> Option<Finish> {
        let score = self.outcome()?;
        Some(match self.side() {
            Some(Colour::Black) => score.black.cmp(&score.white).into(),
            Some(Colour::White) => score.white.cmp(&score.black).into(),
            None => Finish::Over,
        })
    }

    /// The board shows the game as it stands, rather than an earlier move or a side line.
    pub fn is_at_end(&self) -> bool {
        self.tree.cursor() == self.length && self.tree.shows_main()
    }

    /// Nothing has happened in it but, at most, a handicap or a dealt start, and the computer's first move.
    pub fn is_blank(&self) -> bool {
        let (seats, start) = (self.tree.main().notes, self.tree.setup());
        (*start == Position::START || self.source == Source::Played && start.handicap().is_some())
            && self.remarks.score.is_none()
            && !self.tree.has_side_lines()
            && matches!(
                seats.get(self.dealt()..),
                None | Some([] | [Some(Seat::Computer(_))])
            )
    }

    /// Some of it was played on this site, rather than all brought in.
    pub fn was_played_here(&self) -> bool {
        self.line().notes.iter().any(Option::is_some)
    }

    /// Someone has named it, commented on it or added side lines.
    pub fn is_study(&self) -> bool {
        self.source != Source::Browsed && (self.has_words() || self.tree.has_side_lines())
    }

    pub(super) fn has_words(&self) -> bool {
        self.remarks.tags != Tags::default() || !self.remarks.comments.is_empty()
    }

    pub(super) fn dealt(&self) -> usize {
        match self.deal {
            Some(Deal::Moves(moves)) => moves,
            Some(Deal::Awaited) | None => 0,
        }
    }

    /// Those who played Black's moves in that line and White's, if the computer was among them.
    pub fn players(&self, line: &Line) -> Option<[Vec<Seat>; 2]> {
        let players = [Colour::Black, Colour::White].map(|colour| {
            let mut players = Vec::new();
            for seat in self.seats_of(colour, line).flatten() {
                if !players.contains(&seat) {
                    players.push(seat);
                }
            }
            if players.is_empty() && line.end().outcome().is_none() {
                players.push(self.seats[colour]);
            }
            players
        });
        let with_computer = players.iter().flatten().any(|&seat| seat != Seat::Here);
        with_computer.then_some(players)
    }

    /// The side that the visitor played, if the computer or a friend played the other and only that.
    pub fn visitors_side(&self) -> Option<Colour> {
        let players = self.players(&self.line())?;
        let mut sides = [Colour::Black, Colour::White].into_iter();
        sides.find(|&side| players[side as usize] == [Seat::Here])
    }

    /// The visitor's, whether they played it here or have said so.
    pub fn side(&self) -> Option<Colour> {
        self.visitors_side().or(self.mine.and_then(Mine::colour))
    }

    /// The four first moves of a game are alike, so the opponent may still be chosen after one of them.
    pub(super) fn seats_of(
        &self,
        colour: Colour,
        line: &Line,
    ) -> impl Iterator<Item = Option<Seat>> {
        let skipped = usize::from(line.states[0] == Position::START && line.moves.len() > 2);
        let moves = line
            .states
            .iter()
            .zip(&line.notes)
            .skip(skipped.max(self.dealt()));
        moves
            .filter(move |(before, _)| before.turn() == colour)
            .map(|(_, &seat)| seat)
    }

    pub(super) fn show_end(&mut self) {
        self.tree.show(&self.line().moves);
    }
}

/// The game of those moves, as far as they are legal.
pub fn session_of(start: Position, moves: &[Square]) -> Session<Position> {
    let mut session = Session::new(start);
    moves
        .iter()
        .try_for_each(|&square| session.play(square))
        .ok();
    session
}
