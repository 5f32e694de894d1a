//! Search and evaluation. Like the rules it knows no browser, clock or entropy: those are passed in.

pub mod bingo;
pub mod hit_and_blow;
pub mod othello;
