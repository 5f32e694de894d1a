//! The rules of Asobiba's games. A game is its setup plus a list of moves: see [`Session`].

pub mod bingo;
pub mod hit_and_blow;
pub mod othello;
pub mod random_cell;
pub mod tic_tac_toe;

mod checksum;
mod dice;
mod game;
mod session;
mod square;
mod text;

pub use dice::{Dice, SeededDice};
pub use game::Game;
pub use session::Session;
pub use square::Square;
pub use text::Malformed;
