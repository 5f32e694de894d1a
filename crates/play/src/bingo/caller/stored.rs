use asobiba_rules::bingo::{Ball, Pattern, Round};
use serde::{Deserialize, Serialize};

use crate::saves::{Progress, Stored, Subject};

/// Saved under its set's id.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct SavedRound {
    pub(super) round: Round,
    #[serde(default)]
    pub(super) real_cage: bool,
}

impl Stored for SavedRound {
    const KIND: &'static str = "bingo-round";
    const VERSION: u32 = 2;

    /// Version 1 didn't note a real cage.
    fn upgrade(_: u32, json: &str) -> Option<Self> {
        serde_json::from_str(json).ok()
    }

    fn subject(_: &str) -> Subject {
        Subject::BingoCalls
    }

    fn preview(&self) -> String {
        let calls: Vec<_> = self.round.calls().iter().map(Ball::to_string).collect();
        calls.join(" ")
    }

    /// Never over: claims are still checked after the last ball.
    fn progress(&self) -> Progress {
        match self.round.calls() {
            [] => Progress::Blank,
            _ => Progress::UnderWay,
        }
    }

    fn carries_on(&self, earlier: &Self) -> bool {
        let (round, earlier) = (&self.round, &earlier.round);
        let keeps_winners = |pattern| {
            round
                .winners(pattern)
                .starts_with(&earlier.winners(pattern))
        };
        round.calls().starts_with(earlier.calls()) && Pattern::ALL.into_iter().all(keeps_winners)
    }
}
