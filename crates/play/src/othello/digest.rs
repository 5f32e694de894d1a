//! What a list needs of a kept game, without replaying it.

use asobiba_rules::othello::record::Tags;
use asobiba_rules::othello::{Colour, Position, Square, transcript};
use serde::{Deserialize, Serialize};

use super::review::{Findings, Reviewer};
use super::{KeptGame, club, moves_text};
use crate::Finish;
use crate::calendar::read_date;
use crate::saves::{Dated, Digested, Store};
use crate::versus::Seat;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GameDigest {
    /// When it was first kept.
    pub at: u64,
    pub(super) id: u64,
    pub(super) is_edited: bool,
    /// Its start was dealt.
    pub(super) is_dealt: bool,
    pub was_played_here: bool,
    /// See [`GameRecord::players`](super::GameRecord::players).
    pub players: Option<[Vec<Seat>; 2]>,
    /// `None` if it has none, as most.
    pub tags: Option<Box<Tags>>,
    /// Those that it passes through, by their English names.
    pub openings: Vec<String>,
    /// Its moves and comments.
    pub words: String,
    /// The visitor's.
    pub side: Option<Colour>,
    /// It is finished and was brought in, and nobody has said whose it is.
    pub(super) lacks_side: bool,
    pub finish: Option<Finish>,
    /// It began at the usual start, and none of it came by a link before the visitor sat down.
    pub(super) is_whole: bool,
    /// For the visitor's side, once it is reviewed.
    pub findings: Option<Findings>,
}

impl GameDigest {
    pub fn awaits_review(&self) -> bool {
        self.side.is_some() && self.finish.is_some() && self.findings.is_none()
    }

    pub(super) fn recorded_day(&self) -> Option<u16> {
        read_date(self.tags.as_ref()?.date.split([' ', '_', 'T']).next()?)
    }

    /// The first day of its record's year.
    pub(super) fn recorded_year(&self) -> Option<u16> {
        let year = self
            .tags
            .as_ref()?
            .date
            .split(|letter: char| !letter.is_ascii_digit())
            .find(|digits| digits.len() == 4)?;
        Some(read_date(&format!("{year}-01-01")).unwrap_or_default())
    }

    /// At most so many.
    pub fn first_moves(&self, count: usize) -> Vec<Square> {
        let moves = self.words.lines().next().unwrap_or_default();
        moves_text::read(moves.get(..2 * count).unwrap_or(moves)).unwrap_or_default()
    }
}

impl Digested for KeptGame {
    type Digest = GameDigest;
    const DIGEST_VERSION: u32 = 2;

    fn digest(
        Dated {
            data: KeptGame { at, game, .. },
            ..
        }: &Dated<Self>,
    ) -> GameDigest {
        let (line, remarks) = (game.line(), &game.remarks);
        let words = [transcript(&line.moves)]
            .into_iter()
            .chain(remarks.comments.values().cloned());
        let (side, finish, reviewer) = (game.side(), game.finish(), Reviewer::new(game));
        GameDigest {
            side,
            lacks_side: finish.is_some() && game.mine.is_none() && !game.was_played_here(),
            finish,
            is_whole: line.states[0] == Position::START && reviewer.brought <= reviewer.dealt,
            findings: side.and_then(|side| reviewer.findings_for(side)),
            at: *at,
            id: game.id,
            is_edited: !game.edits.is_empty(),
            is_dealt: game.dealt() > 0,
            was_played_here: game.was_played_here(),
            players: game.players(&line),
            tags: (remarks.tags != Tags::default()).then(|| remarks.tags.clone().into()),
            openings: club::named_along(&line.states)
                .map(|opening| opening.english.into())
                .collect(),
            words: Vec::from_iter(words).join("\n"),
        }
    }
}

/// The kept games whose digests pass the test, with their names.
pub(super) fn kept_where<'a>(
    digests: &'a [(String, GameDigest)],
    store: &'a Store,
    test: impl Fn(&GameDigest) -> bool + 'a,
) -> impl Iterator<Item = (&'a String, KeptGame)> {
    let passing = digests.iter().filter(move |(_, digest)| test(digest));
    passing.filter_map(|(name, _)| Some((name, store.load(name)?)))
}
