use asobiba_rules::bingo::{Ball, Face, Mask, Pattern, Standing};

use super::Design;
use crate::{Context, Cue, Finish};

/// A card and its marks, seen against a pattern.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Marking {
    pub face: Face,
    /// The free cells among them.
    pub marks: Mask,
    pub pattern: Design,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MarkedCell {
    Open,
    /// Open, and the last that one of the pattern's shapes lacks.
    Needed,
    Marked,
    /// Marked, in a shape that is whole.
    Winning,
}

impl Marking {
    pub fn standing(&self) -> Option<Standing> {
        self.pattern.goal(&self.face).standing(self.marks)
    }

    pub fn is_won(&self) -> bool {
        self.standing() == Some(Standing::Bingo)
    }

    /// Sounds a mark that it lacked before a tap.
    pub(super) fn stamp_since(&self, before: &Self, context: &mut Context) {
        if self.marks & !before.marks != 0 {
            context.cue(Cue::Stamp);
        }
    }

    /// Sounds the reach or the win that it lacked before.
    pub(super) fn cheer_since(&self, before: &Self, context: &mut Context) {
        match (before.standing(), self.standing()) {
            (None, Some(Standing::Reach)) => context.cue(Cue::Reach),
            (None | Some(Standing::Reach), Some(Standing::Bingo)) => {
                context.cue(Cue::End(Finish::Won))
            }
            _ => {}
        }
    }

    /// How many lines are whole, if the pattern is made of lines.
    pub fn whole_lines(&self) -> Option<usize> {
        let of_lines = matches!(
            self.pattern,
            Design::Basic(Pattern::Line | Pattern::TwoLines)
        );
        let (whole, _) = self.pattern.goal(&self.face).shapes_missing(self.marks, 0);
        of_lines.then_some(whole)
    }

    /// Row by row.
    pub fn cells(&self) -> impl Iterator<Item = (Ball, MarkedCell)> {
        let goal = self.pattern.goal(&self.face);
        let (_, whole) = goal.shapes_missing(self.marks, 0);
        let (_, one_short) = goal.shapes_missing(self.marks, 1);
        let balls = self.face.cells().iter().enumerate();
        balls.map(move |(index, &ball)| {
            let among = |cells: Mask| cells >> index & 1 == 1;
            let cell = match among(self.marks) {
                true if among(whole) => MarkedCell::Winning,
                true => MarkedCell::Marked,
                false if among(one_short) => MarkedCell::Needed,
                false => MarkedCell::Open,
            };
            (ball, cell)
        })
    }
}
