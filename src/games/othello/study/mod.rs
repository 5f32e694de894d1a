//! What lies behind the board: the move list, analysis, review, records and the editor.

mod analysis;
mod editor;
mod export;
mod game_list;
mod graph;
mod import;
mod move_list;
mod my_games;
mod panel;
mod pool;
mod reading;
mod review;
mod text;

pub use editor::EditorPage;
pub use export::use_export;
pub use import::use_import;
pub use my_games::MyGamesPage;
pub use panel::use_study;
