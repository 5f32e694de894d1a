//! Bringing in records. A worker reads the text, and the games go to a board or to My games.

use std::mem;
use std::rc::Rc;

use asobiba_protocol::othello_records::{Batch, Entry, Read};
use asobiba_rules::othello::record::Fault;

use super::{Board, BoardName, GameRecord, Route};
use crate::saves::Unsaved;
use crate::{Context, Job, Model};

/// In bytes.
pub const LIMIT: u32 = 5_000_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Destination {
    /// One game, which the visitor chooses if there are more.
    Board(BoardName),
    /// Every game.
    MyGames,
}

#[derive(Clone)]
pub struct Import {
    pub destination: Destination,
    /// While it is being read.
    text: Option<Read>,
    /// In the batches that they came in, so that a long list is cheap to copy.
    games: Vec<Rc<[Entry]>>,
    /// Its games are with the rest.
    last_batch: Option<Batch>,
    /// How many games have gone to the destination, and how many of them were new there.
    pub taken: (usize, usize),
}

pub enum Action {
    /// `None` drops whatever was being read.
    Read(Option<Rc<str>>),
    /// With whether it is the last.
    Heard(Batch, bool),
    Failed,
    Take(Entry),
    /// Every game goes to My games, rather than one to a board.
    KeepAll,
}

/// Puts a record on a board, and in My games.
pub(super) fn open(entry: Entry, name: BoardName, context: &mut Context) {
    if let Some(mut game) = GameRecord::of_entry(context.dice.id(), entry) {
        // The game that gives way is kept first, or it could be taken for more of this one.
        let board = Board::cleared_for(&game, name, context);
        if game.is_worth_keeping() {
            game.keep_as_read(context);
        }
        context.save(name.word(), &Board { game, ..board });
    }
}

impl Import {
    pub fn new(destination: Destination) -> Self {
        Self {
            destination,
            text: None,
            games: Vec::new(),
            last_batch: None,
            taken: (0, 0),
        }
    }

    pub fn is_reading(&self) -> bool {
        self.text.is_some()
    }

    /// The games that could be read.
    pub fn games(&self) -> impl Iterator<Item = &Entry> {
        self.games.iter().flat_map(|batch| batch.iter())
    }

    /// How many games the text held, readable or not. 0 until it has all been read.
    pub fn seen(&self) -> usize {
        self.last_batch.as_ref().map_or(0, |batch| batch.seen)
    }

    /// The number of the first game that can't be read, and why.
    pub fn fault(&self) -> Option<&(usize, Fault)> {
        self.last_batch.as_ref()?.fault.as_ref()
    }

    /// The first illegal move in a side line: its game's place in the list, its own number, and its text.
    pub fn illegal_move(&self) -> Option<(usize, usize, &str)> {
        (1..).zip(self.games()).find_map(|(place, game)| {
            let (number, written) = game.notes.illegal_move.as_ref()?;
            Some((place, *number, written.as_str()))
        })
    }

    fn take(&mut self, entry: Entry, context: &mut Context) {
        let is_new = match self.destination {
            Destination::Board(name) => {
                open(entry, name, context);
                true
            }
            Destination::MyGames => GameRecord::of_entry(context.dice.id(), entry)
                .is_some_and(|mut game| game.keep_as_read(context)),
        };
        self.taken = (self.taken.0 + 1, self.taken.1 + usize::from(is_new));
    }

    fn hear(&mut self, mut batch: Batch, is_last: bool, context: &mut Context) {
        let games: Rc<[Entry]> = mem::take(&mut batch.games).into();
        self.games.push(Rc::clone(&games));
        let is_alone = is_last && batch.seen == 1 && batch.fault.is_none();
        let due = match self.destination {
            Destination::MyGames => games.to_vec(),
            Destination::Board(_) => {
                Vec::from_iter(self.games().next().filter(|_| is_alone).cloned())
            }
        };
        due.into_iter().for_each(|entry| self.take(entry, context));
        if is_last {
            (self.text, self.last_batch) = (None, Some(batch));
        }
    }
}

impl Model for Import {
    type Saved = Unsaved;
    type Action = Action;

    fn saved(&self) -> Unsaved {
        Unsaved
    }

    fn apply(&mut self, action: Action, context: &mut Context) {
        match action {
            Action::Read(text) if text.is_some() && text.clone().map(Read) == self.text => {}
            Action::Read(text) => {
                *self = Self {
                    text: text.map(Read),
                    ..Self::new(self.destination)
                }
            }
            Action::Heard(batch, is_last) => self.hear(batch, is_last, context),
            // A retry reads it from the start.
            Action::Failed => (self.games, self.taken.0) = (Vec::new(), 0),
            Action::Take(entry) => self.take(entry, context),
            Action::KeepAll => {
                self.destination = Destination::MyGames;
                Vec::from_iter(self.games().cloned())
                    .into_iter()
                    .for_each(|entry| self.take(entry, context));
                context.go_to(Route::Games);
            }
        }
    }

    fn jobs(&self) -> Vec<Job<Action>> {
        Vec::from_iter(
            self.text
                .clone()
                .map(|text| Job::ask_with_progress(text, Action::Heard).or_else(|| Action::Failed)),
        )
    }
}
