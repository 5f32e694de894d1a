//! The games that are kept on the device.

mod me;
mod page;
mod reviewing;
mod row;
mod search;
mod selection;
mod text;

pub use page::MyGamesPage;
pub use reviewing::Reviewing;
