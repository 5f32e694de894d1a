//! Hit & Blow: find a secret of different digits from the replies to your guesses.

mod code;
mod daily;
mod link;
mod rules;
mod series;
mod turn;

pub use code::{Code, Reply};
pub use daily::Streaks;
pub use rules::{BadGuess, Rules};
pub use series::{IllegalGuess, Secrets, Series};
pub use turn::Turn;
