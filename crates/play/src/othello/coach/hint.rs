//! A hint gives the answer away in steps.

use asobiba_rules::othello::Position;

use super::{Advice, Reason, Squares, Theme};

#[derive(Clone, Debug, PartialEq)]
pub enum Hint {
    /// `None` where no lesson's idea leads to the move.
    Idea(Option<Theme>),
    /// The idea, and the quarter of the board that the move is in.
    Region(Option<Theme>, Squares),
    Move(Advice),
}

impl Hint {
    /// After so many presses. `taught` is the idea that the visitor is practising, if the move is known to show it.
    pub(in crate::othello) fn after(
        presses: u8,
        best: Advice,
        position: &Position,
        taught: Option<Theme>,
    ) -> Option<Self> {
        let idea = || {
            taught
                .or(best.reason.and_then(Reason::theme))
                .or_else(|| Theme::of(position, best.square).first().copied())
        };
        Some(match presses {
            0 => return None,
            _ if best.reason == Some(Reason::OnlyMove) => Self::Move(best),
            1 => Self::Idea(idea()),
            2 => Self::Region(idea(), Squares::quarter(best.square)),
            _ => Self::Move(best),
        })
    }
}
