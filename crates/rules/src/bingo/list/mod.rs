//! The one reader of words, pairs and prizes, as people type, paste or save them.
//!
//! A list has one separator. The reader takes the likeliest reading, says what else it could be, and heeds the
//! host's [`Picks`]. Cards follow from what it reads, so a saved list must go on being read the same way.
//!
//! ```
//! use asobiba_rules::bingo::list::{List, Picks, Purpose};
//!
//! let list = List::new("Question;Answer\n1/10;0,1\n2/10;0,2", Picks::default());
//! assert_eq!(list.read(Purpose::Pairs).rows, [["1/10", "0,1"], ["2/10", "0,2"]]);
//! ```

mod brackets;
mod columns;
mod guess;
mod heading;
mod lines;
mod markers;
mod markup;
mod picks;
mod separator;
mod table;

pub use picks::{Picks, Take};
pub use separator::Separator;

use lines::Lines;
use table::{Row, Table};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Words,
    Pairs,
    Prizes,
}

/// A text, split in every way that it can be.
pub struct List {
    lines: Lines,
    picks: Picks,
    /// The first has each line whole.
    tables: Vec<Table>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Reading {
    /// One cell each. Pairs have two, of which one may be empty.
    pub rows: Vec<Vec<String>>,
    /// Titles, headings, comments, rules, totals and closing words.
    pub left_out: Vec<String>,
    /// Lines with more cells than the list has columns. They are left out, as any cell may have been cut in two.
    pub overfull: Vec<String>,
    pub options: Options,
}

/// How the list was read, and what else the host may pick.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Options {
    pub separator: Separator,
    pub separators: Vec<Separator>,
    /// Empty unless there are several.
    pub columns: Vec<Column>,
    pub take: Take,
    pub pair: [usize; 2],
    /// The top of the list, which is or may be a heading. Empty if the list is one line.
    pub top: String,
    pub has_heading: bool,
    /// Whether bullets or numbers were taken off the lines. `None` if there are none.
    pub has_markers: Option<bool>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Column {
    /// From 0.
    pub index: usize,
    /// Its heading, or else its first cell.
    pub name: String,
}

impl List {
    pub fn new(text: &str, picks: Picks) -> Self {
        let lines = Lines::of(text, &picks);
        let tables = Table::all_of(&lines);
        Self {
            lines,
            picks,
            tables,
        }
    }

    /// Most of its lines have two cells or more.
    pub fn has_pairs(&self) -> bool {
        self.table(Purpose::Pairs).has_pairs()
    }

    /// Its heading names a column of questions and one of answers, or most rows ask something and then answer it.
    pub fn is_meant_as_pairs(&self) -> bool {
        let table = self.table(Purpose::Pairs);
        let asks = |cell: &String| cell.ends_with(['?', '？']);
        let is_answered = |row: &&Vec<String>| matches!(&row[..], [first, second] if asks(first) && !asks(second));
        let mostly_asks = || {
            let rows = self.read(Purpose::Pairs).rows;
            2 * rows.iter().filter(is_answered).count() > rows.len()
        };
        table.has_pairs()
            && (table.column_names().is_some_and(heading::names_pairs) || mostly_asks())
    }

    /// The text alone doesn't settle how it is read, so the host is to be asked. Picks don't change this.
    pub fn is_doubtful(&self, purpose: Purpose) -> bool {
        let guess = guess::separator(&self.tables, self.lines.declared, purpose);
        guess.has_rival || guess.table.heading.is_unsure() || self.lines.has_odd_numbers
    }

    fn table(&self, purpose: Purpose) -> &Table {
        let is_picked = |table: &&Table| Some(table.separator) == self.picks.separator;
        let guessed = || guess::separator(&self.tables, self.lines.declared, purpose).table;
        self.tables.iter().find(is_picked).unwrap_or_else(guessed)
    }

    pub fn read(&self, purpose: Purpose) -> Reading {
        let table = self.table(purpose);
        let (top, is_sure) = table.top(purpose);
        let has_heading = top > 0 && self.picks.has_heading.unwrap_or(is_sure);
        let (heading, body) = table.rows.split_at(if has_heading { top } else { 0 });
        let (columns, take, pair) =
            columns::choose(table, heading.last(), body, purpose, &self.picks);

        let (mut rows, mut overfull) = (Vec::new(), Vec::new());
        let by_column = purpose == Purpose::Pairs || matches!(take, Take::Column(_));
        for row in body {
            let cell = |column| row.cell(column).to_owned();
            match take {
                _ if by_column && table.is_overfull(row) => overfull.push(row.quoted()),
                _ if purpose == Purpose::Pairs => rows.push(pair.map(cell).to_vec()),
                Take::Cells => rows.extend(row.filled().map(|cell| vec![cell.to_owned()])),
                Take::Rows => rows.push(vec![row.text()]),
                Take::Column(column) => rows.push(vec![cell(column)]),
            }
        }
        rows.retain(|row| row.iter().any(|cell| !cell.is_empty()));

        let texts = |rows: &[Row]| Vec::from_iter(rows.iter().map(Row::quoted));
        let is_offered =
            |table: &&Table| table.separator != Separator::Space || purpose != Purpose::Prizes;
        Reading {
            rows,
            left_out: [
                texts(heading),
                table.asides.clone(),
                self.lines.remarks.clone(),
            ]
            .concat(),
            overfull,
            options: Options {
                separator: table.separator,
                separators: self
                    .tables
                    .iter()
                    .filter(is_offered)
                    .map(|table| table.separator)
                    .collect(),
                columns,
                take,
                pair,
                top: texts(&table.rows[..top]).join(", "),
                has_heading,
                has_markers: self.lines.has_markers,
            },
        }
    }
}
