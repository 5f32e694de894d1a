//! Hit & Blow: find a secret of different digits from the replies to your guesses.

mod code;
mod rules;
mod series;

pub use code::{Code, Reply};
pub use rules::{BadGuess, Rules};
pub use series::{IllegalGuess, Secrets, Series, Turn};
