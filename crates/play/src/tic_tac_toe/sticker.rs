//! The stickers that the three animals give.

use asobiba_rules::tic_tac_toe::Opponent;
use serde::{Deserialize, Serialize};

use super::{Match, Score};
use crate::saves::{Fact, History, Stored, Subject};
use crate::{Context, Finish};

/// One whose score may be gone. Any other follows from the scores.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct KeptSticker(Opponent);

impl Score {
    /// Nobody can beat Perfect, so a draw earns that one.
    fn sticker(self) -> Option<Opponent> {
        let best = |opponent| {
            if opponent == Opponent::Perfect {
                Finish::Draw
            } else {
                Finish::Won
            }
        };
        self.opponent
            .filter(|&opponent| self.finish() == best(opponent))
    }
}

impl KeptSticker {
    /// Whether the visitor has that opponent's sticker, given those scores.
    pub fn is_earned(opponent: Opponent, scores: &[Score], kept: &[Self]) -> bool {
        kept.contains(&Self(opponent))
            || scores.iter().any(|score| score.sticker() == Some(opponent))
    }

    /// Before a score against that opponent is cleared or replaced.
    pub(super) fn save(opponent: Opponent, context: &mut Context) {
        let scores = History::<Score>::read(context.store);
        if Self::is_earned(opponent, scores.all(), &[]) {
            context.keep(&(opponent as u8 + 1).to_string(), &Self(opponent));
        }
    }
}

impl Match {
    /// It has earned a sticker that the visitor lacked.
    pub fn earns_sticker(&self, scores: &History<Score>, kept: &[KeptSticker]) -> bool {
        let counted = self
            .extra
            .counted_as
            .and_then(|name| scores.up_to(&name.to_string()));
        counted.is_some_and(|(score, earlier)| {
            score
                .sticker()
                .is_some_and(|opponent| !KeptSticker::is_earned(opponent, earlier, kept))
        })
    }
}

impl Stored for KeptSticker {
    const KIND: &'static str = "tic-tac-toe-sticker";
    const IS_RECORD: bool = true;

    fn subject(_: &str) -> Subject {
        Subject::Game
    }

    fn facts(&self) -> Vec<Fact> {
        vec![Fact::Level(self.0 as u8 + 1)]
    }
}
