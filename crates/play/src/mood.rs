//! What the computer's animal makes of the game.

use std::cmp::Ordering;

use crate::Finish;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mood {
    #[default]
    Calm,
    Thinking,
    /// It expects to lose.
    Worried,
    /// It expects to win.
    Pleased,
    /// It has won.
    Cheering,
    /// It has lost.
    Sulking,
}

impl Mood {
    pub fn name(self) -> &'static str {
        [
            "calm", "thinking", "worried", "pleased", "cheering", "sulking",
        ][self as usize]
    }

    /// From how the game ended for the visitor.
    pub(crate) fn after(finish: Finish) -> Self {
        match finish {
            Finish::Won => Self::Sulking,
            Finish::Lost => Self::Cheering,
            Finish::Draw | Finish::Over => Self::Calm,
        }
    }

    /// From how the visitor stands against a draw.
    pub(crate) fn facing(visitors_chances: Ordering) -> Self {
        match visitors_chances {
            Ordering::Greater => Self::Worried,
            Ordering::Equal => Self::Calm,
            Ordering::Less => Self::Pleased,
        }
    }
}
