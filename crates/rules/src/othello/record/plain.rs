//! Plain text: transcripts and boards, with titles and notes round them.

use super::board::{self, Cell};
use super::replay::Replay;
use super::words::{Asides, Line};
use super::{Fault, Found};
use crate::Game;
use crate::othello::Position;

/// A line that replays this far from the start is taken for a new game rather than a slip.
const CONVINCING_MOVES: usize = 4;

pub fn read(text: &str, found: Found) {
    let lines: Vec<&str> = text
        .lines()
        .map(str::trim)
        .filter(|line| !is_note(line))
        .collect();
    let (mut start, mut moves) = (None, Vec::new());
    let mut at = 0;
    while at < lines.len() {
        let rows: Vec<_> = board_rows(&lines[at..]).collect();
        let mut text = lines[at];
        if let Some(cells) = board_cells(&rows) {
            read_games(start, &std::mem::take(&mut moves), found);
            text = rows[rows.len() - 1].1;
            let (before, after) = (lines[..at].last(), lines.get(at + rows.len()));
            let turn = [Some(&text), after, before]
                .into_iter()
                .flatten()
                .find_map(|line| board::side(line));
            start = Some(board::position(&cells, turn));
            // Problem files list their answers after a semicolon.
            text = text.split(';').next().unwrap_or_default();
        }
        moves.extend(
            Some(Line::read(&Asides::default().strip(text))).filter(|line| !line.words.is_empty()),
        );
        at += rows.len().max(1);
    }
    read_games(start, &moves, found);
}

fn is_note(line: &str) -> bool {
    let remark = line.strip_prefix(['#', '%']).or(line.strip_prefix("//"));
    line.is_empty()
        || remark.is_some_and(|rest| !rest.starts_with(|first: char| first.is_ascii_digit()))
}

/// The rows of the board that the lines start with, each with the text after its cells.
fn board_rows<'a>(lines: &[&'a str]) -> impl Iterator<Item = (Vec<Cell>, &'a str)> {
    let is_row = |(cells, rest): &(Vec<Cell>, &str)| {
        cells.len() >= 8 || cells.len() >= 4 && !rest.contains(char::is_alphanumeric)
    };
    let row = move |line: &'a str| {
        let numbered =
            board::cells(line.trim_start_matches(|letter: char| letter.is_ascii_digit()));
        let labelled = || Some(board::cells(line.split_once([':', '='])?.1)).filter(is_row);
        Some(numbered).filter(is_row).or_else(labelled)
    };
    // A whole board on one line stands alone, even under a rule of dashes.
    let whole = |cells: &[Cell]| cells.len() > 32;
    let mut alone = false;
    let rows = lines.iter().copied().map_while(row).enumerate();
    rows.map_while(move |(index, row)| {
        let fits = index == 0 || !alone && !whole(&row.0);
        alone = whole(&row.0);
        fits.then_some(row)
    })
}

/// `None` for mere rules, such as a line of dashes or stars.
fn board_cells(rows: &[(Vec<Cell>, &str)]) -> Option<Vec<Cell>> {
    let is_even = |cells: &[Cell]| cells.iter().all(|cell| *cell == cells[0]);
    let width = rows.iter().find(|(cells, _)| !is_even(cells))?.0.len();
    let rows = rows
        .iter()
        .filter(|(cells, _)| cells.len() == width || !is_even(cells));
    Some(rows.flat_map(|(cells, _)| cells).copied().collect())
}

/// Whether the line's first moves, up to `count` of them, can be played from the position.
fn plays_from(position: &Position, line: &Line, count: usize) -> bool {
    let mut squares = line.squares().take(count).peekable();
    squares.peek().is_some()
        && squares
            .try_fold(*position, |position, square| position.play(square))
            .is_ok()
}

/// Whether a doubtful line opens a game, rather than heading one that the next line opens.
fn begins_game(line: &Line, next: Option<&Line>) -> bool {
    let after = line
        .squares()
        .try_fold(Position::START, |position, square| position.play(square));
    let opens = |line| plays_from(&Position::START, line, 1);
    let goes_on = |next| after.is_ok_and(|after| plays_from(&after, next, CONVINCING_MOVES));
    opens(line) && next.is_none_or(|next| !opens(next) || goes_on(next))
}

fn read_games(start: Option<Result<Position, Fault>>, lines: &[Line], found: Found) {
    let opens = |line: &Line, count| plays_from(&Position::START, line, count);
    let mut sure = lines.iter().filter(|line| !line.doubtful);
    let one_a_line =
        start.is_none() && sure.clone().count() > 1 && sure.all(|line| opens(line, usize::MAX));
    let mut game = start.map(Replay::new);

    for (index, line) in lines.iter().enumerate() {
        let position = game.as_ref().and_then(Replay::position);
        let over = position.is_some_and(|position| position.outcome().is_some());
        let is_title = match game {
            Some(_) => one_a_line || over || !line.leads,
            None => !begins_game(line, lines.get(index + 1)),
        };
        if line.doubtful && is_title {
            continue;
        }
        let goes_on = position.is_some_and(|position| plays_from(position, line, CONVINCING_MOVES));
        let enough = over || line.squares().count() >= CONVINCING_MOVES;
        if (one_a_line || !goes_on && enough && opens(line, CONVINCING_MOVES))
            && let Some(finished) = game.take()
        {
            found(finished.finish());
        }
        game.get_or_insert_with(|| Replay::new(Ok(Position::START)))
            .take_all(&line.words);
    }
    if let Some(game) = game {
        found(game.finish());
    }
}
