//! The engine, and what it is loaded with. A phone has little room, so nothing is unpacked or enlarged before it is needed.

use asobiba_engine::othello::{BadBook, Book, Engine, Weights};
use asobiba_protocol::othello::{TOP_LEVEL, Task};
use wasm_bindgen::JsError;

const TABLE_MEGABYTES: usize = 24;
/// The table is this small until a search goes deeper than a quick look, as on many pages none does.
const FIRST_TABLE_MEGABYTES: usize = 1;

pub fn book() -> Result<Book, BadBook> {
    Book::read(include_bytes!("../../../../engine/weights/othello.book"))
}

fn start(weights: &[u8]) -> Result<Engine, JsError> {
    let mut engine = Engine::new(Weights::read(weights)?, FIRST_TABLE_MEGABYTES);
    engine.set_book(book()?);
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
    /// Stays on the small network if the large file is damaged.
    pub fn new(small_file: Vec<u8>, large_file: Option<&[u8]>) -> Result<Self, JsError> {
        let large = large_file.and_then(|file| start(file).ok());
        Ok(Self {
            is_large: large.is_some(),
            best: large.map_or_else(|| start(&small_file), Ok)?,
            has_whole_table: false,
            small_file,
            for_levels: None,
        })
    }

    pub fn enlarged(self, large_file: &[u8]) -> Result<Self, JsError> {
        // First, so that the large network takes their room.
        drop((self.best, self.for_levels));
        Self::new(self.small_file, Some(large_file))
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
