//! Questions about a Bingo event.

use asobiba_rules::bingo::{Pattern, SetCode};
use serde::{Deserialize, Serialize};

use crate::Request;

/// How many calls will the first winner need, and the `nth`?
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Forecast {
    pub code: SetCode,
    pub cards: u16,
    pub side: u8,
    /// The length of the word list, or 0 for the 75 numbers.
    pub entries: u16,
    pub pattern: Pattern,
    pub nth: u16,
}

/// For the first winner and then the `nth`: the calls by which 10%, 50% and 90% of games have
/// that winner, and the mean number of calls in tenths.
pub type Outlook = Vec<Vec<u16>>;

impl Request for Forecast {
    const SERVICE: &'static str = "bingo-forecast";
    type Answer = Outlook;
}
