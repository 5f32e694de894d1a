//! A game of Othello: here, against the computer, or with a friend.

mod ending;
mod handicap;
mod menu;
mod opponent;
mod page;
mod status_line;
mod text;

pub use page::{PlayPage, PlayScreen};

type MatchProps = crate::versus::MatchProps<asobiba_rules::othello::Position>;
