//! How the first lessons begin: one square glows, and no other does anything.

use asobiba_rules::Game;
use asobiba_rules::othello::{Position, Square};

use crate::othello::disc_cue;
use crate::saves::Unsaved;
use crate::{Context, Model};

#[derive(Clone)]
pub struct FirstTap {
    pub before: Position,
    pub glowing: Square,
    pub after: Option<Position>,
    /// The last tap was on another square.
    pub has_missed: bool,
}

impl FirstTap {
    pub fn new(before: Position, glowing: Square) -> Self {
        Self {
            before,
            glowing,
            after: None,
            has_missed: false,
        }
    }
}

impl Model for FirstTap {
    type Saved = Unsaved;
    /// The square that was tapped, or `None` to start again.
    type Action = Option<Square>;

    fn saved(&self) -> Unsaved {
        Unsaved
    }

    fn take_up(&mut self, _: Unsaved) {}

    fn apply(&mut self, tapped: Option<Square>, context: &mut Context) {
        match (tapped, self.after) {
            (None, _) => *self = Self::new(self.before, self.glowing),
            (Some(square), None) => {
                self.has_missed = square != self.glowing;
                self.after = self.before.play(square).ok().filter(|_| !self.has_missed);
                context
                    .cues
                    .extend(self.after.map(|after| disc_cue(&self.before, &after)));
            }
            (Some(_), Some(_)) => {}
        }
    }
}
