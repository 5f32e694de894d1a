//! A game as it is stored. It is checked by replaying it.

use std::collections::BTreeMap;
use std::ops::Not;

use asobiba_protocol::othello::TOP_LEVEL;
use asobiba_rules::Malformed;
use asobiba_rules::othello::record::{Score, Tags};
use asobiba_rules::othello::{Colour, Position, Square, transcript};
use serde::{Deserialize, Serialize};

use crate::othello::record::{Deal, Remarks};
use crate::othello::review::{Appraisal, CloserLook, KeptReview};
use crate::othello::{Forfeit, GameRecord, Mine, Source, Tree, moves_text};
use crate::versus::{Clock, Seat, Seats};

const LEVEL_DIGITS: u32 = TOP_LEVEL as u32 + 1;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct GameForm {
    id: u64,
    start: Position,
    /// The main line first.
    lines: Vec<LineForm>,
    length: usize,
    /// The line on the board, by its place in `lines`.
    shown: usize,
    cursor: usize,
    tags: Tags,
    seats: SeatsForm,
    source: Source,
    #[serde(default, skip_serializing_if = "Not::not")]
    helped: bool,
    first_finish: Option<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    review: Vec<Appraisal>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    closer_looks: Vec<CloserLook>,
    #[serde(skip_serializing_if = "Option::is_none")]
    proven_from: Option<u32>,
    /// Each by the transcript of the moves that it follows.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    comments: BTreeMap<String, String>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    marks: BTreeMap<String, String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    clock: Option<Clock>,
    #[serde(skip_serializing_if = "Option::is_none")]
    deal: Option<Deal>,
    #[serde(skip_serializing_if = "Option::is_none")]
    forfeit: Option<Forfeit>,
    #[serde(skip_serializing_if = "Option::is_none")]
    stated_result: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    stated_winner: Option<Colour>,
    #[serde(skip_serializing_if = "Option::is_none")]
    mine: Option<Mine>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    edits: BTreeMap<u64, u32>,
}

#[derive(Serialize, Deserialize)]
struct SeatsForm {
    black: Seat,
    white: Seat,
}

#[derive(Serialize, Deserialize)]
struct LineForm {
    /// How many moves it shares with the line before it. Those are left out.
    from: usize,
    #[serde(with = "moves_text")]
    moves: Vec<Square>,
    /// A letter for each move: `h` for someone here, the computer's level from `1` to `a`, or `-`.
    by: String,
}

fn letter(seat: Option<Seat>) -> char {
    match seat {
        Some(Seat::Here) => 'h',
        Some(Seat::Computer(level)) => char::from_digit(level.into(), LEVEL_DIGITS).unwrap_or('-'),
        Some(Seat::Friend) | None => '-',
    }
}

fn seat(letter: char) -> Option<Seat> {
    match letter {
        'h' => Some(Seat::Here),
        _ => letter
            .to_digit(LEVEL_DIGITS)
            .map(|level| Seat::Computer(level as u8)),
    }
}

fn by_transcript(texts: BTreeMap<Vec<Square>, String>) -> BTreeMap<String, String> {
    let texts = texts.into_iter();
    texts
        .map(|(moves, text)| (transcript(&moves), text))
        .collect()
}

fn by_moves(texts: BTreeMap<String, String>) -> Result<BTreeMap<Vec<Square>, String>, Malformed> {
    let read = |(moves, text): (String, String)| Some((moves_text::read(&moves)?, text));
    texts
        .into_iter()
        .map(read)
        .collect::<Option<_>>()
        .ok_or(Malformed)
}

impl From<GameRecord> for GameForm {
    fn from(game: GameRecord) -> Self {
        let (lines, shown) = (game.tree.lines(), game.tree.shown());
        let mut before = &[][..];
        let mut forms = Vec::new();
        for line in &lines {
            let from = line.shared_with(before);
            forms.push(LineForm {
                from,
                moves: line.moves[from..].to_vec(),
                by: line.notes[from..].iter().copied().map(letter).collect(),
            });
            before = &line.moves;
        }
        let (stated_result, stated_winner) = match game.remarks.score {
            Some(Score::Discs(black)) => (Some(black), None),
            Some(Score::Win(side)) => (None, Some(side)),
            None => (None, None),
        };
        Self {
            id: game.id,
            start: *game.tree.setup(),
            lines: forms,
            length: game.length,
            shown: lines
                .iter()
                .position(|line| *line == shown)
                .unwrap_or_default(),
            cursor: game.tree.cursor(),
            tags: game.remarks.tags,
            seats: SeatsForm {
                black: game.seats[Colour::Black],
                white: game.seats[Colour::White],
            },
            mine: game.mine,
            edits: game.edits,
            source: game.source,
            helped: game.helped,
            first_finish: game.first_finish,
            review: game.review.appraisals,
            closer_looks: game.review.closer_looks,
            proven_from: game.review.proven_from,
            comments: by_transcript(game.remarks.comments),
            marks: by_transcript(game.remarks.marks),
            clock: game.clock,
            deal: game.deal,
            forfeit: game.forfeit,
            stated_result,
            stated_winner,
        }
    }
}

impl TryFrom<GameForm> for GameRecord {
    type Error = Malformed;

    fn try_from(form: GameForm) -> Result<Self, Malformed> {
        let mut tree = Tree::new(form.start);
        for LineForm { from, moves, by } in &form.lines {
            tree.seek(*from);
            if tree.cursor() != *from || moves.len() != by.chars().count() {
                return Err(Malformed);
            }
            for (&square, letter) in moves.iter().zip(by.chars()) {
                tree.play(square, seat(letter)).or(Err(Malformed))?;
            }
        }
        let lines = tree.lines();
        tree.show(&lines.get(form.shown).ok_or(Malformed)?.moves);
        tree.seek(form.cursor);
        let is_known =
            |seat| !matches!(seat, Seat::Computer(level) if !(1..=TOP_LEVEL).contains(&level));
        let review = KeptReview {
            appraisals: form.review,
            closer_looks: form.closer_looks,
            proven_from: form.proven_from,
        };
        if form.length > lines[0].moves.len()
            || !review.is_in_range()
            || !is_known(form.seats.black)
            || !is_known(form.seats.white)
        {
            return Err(Malformed);
        }
        let remarks = Remarks {
            tags: form.tags,
            comments: by_moves(form.comments)?,
            marks: by_moves(form.marks)?,
            score: (form.stated_result.map(Score::Discs)).or(form.stated_winner.map(Score::Win)),
        };
        Ok(Self {
            remarks,
            clock: form.clock,
            deal: form.deal,
            forfeit: form.forfeit,
            id: form.id,
            tree,
            length: form.length,
            seats: Seats([form.seats.black, form.seats.white]),
            mine: form.mine,
            edits: form.edits,
            source: form.source,
            helped: form.helped,
            first_finish: form.first_finish,
            review,
        })
    }
}
