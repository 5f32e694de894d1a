//! Hit & Blow: the four modes in which the visitor guesses, and the one in which the computer does.

mod attempt;
mod challenge;
mod computer;
mod daily;
mod guessing;
mod notes;
mod quiz;
mod route;
mod rule_change;
mod statistics;
mod stored;
mod time_attack;

pub use attempt::Attempt;
pub use challenge::{Challenge, Draft};
pub use computer::{ComputerAction, ComputerGuesses, Deduction};
pub use daily::{Day, date_text};
pub use guessing::{Action, Guessing, Job, Mode, Refusal};
pub use notes::{Note, Notes};
pub use quiz::Quiz;
pub use route::{MangledLink, PAGE, Route};
pub use rule_change::RuleChange;
pub use statistics::Statistics;
pub use time_attack::{Bests, RUN_LENGTHS, RunRecord, duration_text};
