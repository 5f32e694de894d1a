use std::fmt;
use std::str::FromStr;

use super::{Face, Standing, Turns};
use crate::Malformed;
use crate::text::serde_as_text;

/// What a card must have marked to win.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Pattern {
    #[default]
    Line,
    TwoLines,
    Corners,
    X,
    Full,
}

impl Pattern {
    pub const ALL: [Self; 5] = [
        Self::Line,
        Self::TwoLines,
        Self::Corners,
        Self::X,
        Self::Full,
    ];

    fn name(self) -> &'static str {
        ["line", "two-lines", "corners", "x", "full"][self as usize]
    }

    /// The pattern on cards as large as this one.
    pub fn goal(self, face: &Face) -> Goal {
        let side = face.side();
        let line = |first: usize, stride: usize| {
            (0..side).fold(0, |cells, n| cells | 1 << (first + n * stride))
        };
        let (falling, rising): (u32, u32) = (line(0, side + 1), line(side - 1, side - 1));
        let shapes = match self {
            Self::Line | Self::TwoLines => {
                let mut lines = vec![falling, rising];
                for n in 0..side {
                    lines.push(line(n * side, 1));
                    lines.push(line(n, side));
                }
                lines
            }
            Self::Corners => vec![(falling | rising) & (line(0, side) | line(side - 1, side))],
            Self::X => vec![falling | rising],
            Self::Full => vec![(1 << (side * side)) - 1],
        };
        let needed = if self == Self::TwoLines { 2 } else { 1 };
        Goal { shapes, needed }
    }
}

impl fmt::Display for Pattern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for Pattern {
    type Err = Malformed;

    fn from_str(text: &str) -> Result<Self, Malformed> {
        let named = Self::ALL.into_iter().find(|pattern| pattern.name() == text);
        named.ok_or(Malformed)
    }
}

serde_as_text!(Pattern);

/// A pattern on one size of card: some shapes, of which one or two must be wholly marked.
#[derive(Clone, Debug)]
pub struct Goal {
    shapes: Vec<u32>,
    needed: usize,
}

impl Goal {
    pub fn shapes(&self) -> &[u32] {
        &self.shapes
    }

    pub fn shapes_needed(&self) -> usize {
        self.needed
    }

    /// How many shapes lack exactly that many marks, and all their cells.
    pub fn shapes_missing(&self, marks: u32, missing: u32) -> (usize, u32) {
        let (mut count, mut cells) = (0, 0);
        for shape in &self.shapes {
            if (shape & !marks).count_ones() == missing {
                count += 1;
                cells |= shape;
            }
        }
        (count, cells)
    }

    /// Reach means that one more call could win.
    pub fn standing(&self, marks: u32) -> Option<Standing> {
        let (mut whole, mut finish_one, mut finish_two) = (0, 0, 0);
        for shape in &self.shapes {
            let missing = shape & !marks;
            if missing == 0 {
                whole += 1;
            } else if missing.is_power_of_two() {
                finish_two |= finish_one & missing;
                finish_one |= missing;
            }
        }
        match self.needed.saturating_sub(whole) {
            0 => Some(Standing::Bingo),
            1 => (finish_one != 0).then_some(Standing::Reach),
            _ => (finish_two != 0).then_some(Standing::Reach),
        }
    }

    /// The call on which the card won, if it has.
    pub fn won_on(&self, face: &Face, turns: &Turns) -> Option<u16> {
        const NEVER: u16 = u16::MAX;
        let mut marked_on = [NEVER; 32];
        for (turn, &ball) in marked_on.iter_mut().zip(face.cells()) {
            *turn = turns.of(ball).unwrap_or(NEVER);
        }
        let mut soonest = [NEVER; 2];
        for &shape in &self.shapes {
            let (mut cells, mut whole_on) = (shape, 0);
            while cells != 0 {
                whole_on = whole_on.max(marked_on[cells.trailing_zeros() as usize]);
                cells &= cells - 1;
            }
            soonest = [
                soonest[0].min(whole_on),
                soonest[1].min(whole_on.max(soonest[0])),
            ];
        }
        Some(soonest[self.needed - 1]).filter(|&turn| turn != NEVER)
    }
}
