//! The engine, and what it is loaded with. A phone has little room, so nothing is unpacked or enlarged before it is needed.

use asobiba_engine::othello::{BadWeights, Book, Engine, Weights};
use asobiba_protocol::othello::{TOP_LEVEL, Task};

const TABLE_MEGABYTES: usize = 24;
/// The table is this small until a search goes deeper than a quick look, as on many pages none does.
const FIRST_TABLE_MEGABYTES: usize = 1;

pub fn book() -> Book {
    Book::read(include_bytes!("../../../../engine/weights/othello.book")).unwrap_or_default()
}

fn start(weights: &[u8]) -> Result<Engine, BadWeights> {
    let mut engine = Engine::new(Weights::read(weights)?, FIRST_TABLE_MEGABYTES);
    engine.set_book(book());
    Ok(engine)
}

pub struct Engines {
    /// With the large network, once that has come.
    best: Engine,
    is_large: bool,
    has_whole_table: bool,
    small_file: Vec<u8>,
    /// The levels under the top keep to the small network, so that each is the same opponent on every device.
    for_levels: Option<Engine>,
}

impl Engines {
    pub fn new(small_file: Vec<u8>) -> Result<Self, BadWeights> {
        Ok(Self {
            best: start(&small_file)?,
            is_large: false,
            has_whole_table: false,
            small_file,
            for_levels: None,
        })
    }

    /// Stays on the small network if the file is damaged.
    pub fn enlarged(self, large_file: &[u8]) -> Result<Self, BadWeights> {
        // First, so that the large network takes its room.
        drop((self.best, self.for_levels));
        let Ok(best) = start(large_file) else {
            return Self::new(self.small_file);
        };
        Ok(Self {
            best,
            is_large: true,
            has_whole_table: false,
            small_file: self.small_file,
            for_levels: None,
        })
    }

    pub fn for_quick_look(&mut self) -> &mut Engine {
        &mut self.best
    }

    pub fn for_deep_look(&mut self) -> &mut Engine {
        if !std::mem::replace(&mut self.has_whole_table, true) {
            self.best.set_table_megabytes(TABLE_MEGABYTES);
        }
        &mut self.best
    }

    pub fn for_task(&mut self, task: Task) -> Option<&mut Engine> {
        match task {
            Task::Play {
                level: ..TOP_LEVEL, ..
            } if self.is_large => {
                self.for_levels = (self.for_levels.take()).or_else(|| start(&self.small_file).ok());
                self.for_levels.as_mut()
            }
            Task::Play {
                level: ..TOP_LEVEL, ..
            } => Some(self.for_quick_look()),
            Task::Play { .. } | Task::Hint => Some(self.for_deep_look()),
        }
    }
}
