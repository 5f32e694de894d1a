//! A check and the giving of a prize, moment by moment.

use asobiba_rules::bingo::{Ball, Face, Turns};
use serde::{Deserialize, Serialize};

use crate::bingo::event::Prize;
use crate::bingo::{CardNumber, Design, Finding, Marking};

/// How long a drum roll keeps its ball out of sight.
pub const ROLL_MS: u32 = 800;
/// From a check to its verdict.
pub const REVEAL_MS: u32 = 3000;
const SPIN_MS: u32 = 3000;
const SPIN_STEPS: usize = 24;

/// A [`Scene`](crate::bingo::event::Scene), with all that it takes to draw it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Act {
    Rest,
    Draw,
    Check(Checked),
    Prize(Ceremony),
    Invitation,
    Gallery,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Person {
    pub card: CardNumber,
    /// It may be empty.
    pub name: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Checked {
    pub holder: Person,
    /// Row by row.
    pub cells: Vec<Ball>,
    /// Those that were called, in their order.
    pub marked: Vec<Ball>,
    /// How many of them it had when it won, or else all.
    pub building: usize,
    pub finding: Finding,
}

/// Any draw among tied cards, and then any among the prizes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Ceremony {
    /// The first few, and how many more share the prize.
    pub winners: (Vec<Person>, usize),
    /// Empty unless lots were drawn. Of a great many, it has a few with the winner.
    pub among: Vec<Person>,
    pub prize: Option<Prize>,
    pub is_drawn: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Moment<'a> {
    /// With the card that the draw is passing.
    Tie(CardNumber),
    Wheel(&'a Prize),
    Given,
}

impl Act {
    pub fn length_ms(&self) -> u32 {
        match self {
            Self::Draw => ROLL_MS,
            Self::Check(_) => REVEAL_MS,
            Self::Prize(ceremony) => ceremony.length_ms(),
            Self::Rest | Self::Invitation | Self::Gallery => 0,
        }
    }
}

/// How many of the steps are taken by then. They come ever slower, and the last a moment before the end.
fn slowing(elapsed_ms: u32, length_ms: u32, steps: usize) -> usize {
    let to_go = (1.0 - f64::from(elapsed_ms) / (0.9 * f64::from(length_ms))).max(0.0);
    (steps as f64 * (1.0 - to_go * to_go)) as usize
}

impl Checked {
    pub fn has_won(&self) -> bool {
        matches!(self.finding, Finding::Won { .. })
    }

    /// The card as its cells are marked in the order of their calls, with any winning one last. `like` gives its size.
    pub fn revealed(&self, like: &Face, pattern: Design, elapsed_ms: u32) -> Marking {
        let face = Face::new(like.width(), like.height(), &self.cells).unwrap_or(*like);
        let shown = if elapsed_ms < REVEAL_MS {
            slowing(elapsed_ms, REVEAL_MS, self.building)
        } else {
            usize::MAX
        };
        let marks = face.marks(&Turns::new(&self.marked[..shown.min(self.marked.len())]));
        Marking {
            face,
            marks,
            pattern,
        }
    }
}

impl Ceremony {
    fn tie_ms(&self) -> u32 {
        if self.among.is_empty() { 0 } else { SPIN_MS }
    }

    pub fn length_ms(&self) -> u32 {
        self.tie_ms() + if self.is_drawn { SPIN_MS } else { 0 }
    }

    pub fn is_shared(&self) -> bool {
        self.winners.0.len() > 1
    }

    /// `wheel` has the prizes that were left before it.
    pub fn at<'a>(&self, elapsed_ms: u32, wheel: &[&'a Prize]) -> Moment<'a> {
        let moment = match elapsed_ms.checked_sub(self.tie_ms()) {
            None => spin(&self.among, self.winners.0.first(), elapsed_ms)
                .map(|person| Moment::Tie(person.card)),
            Some(_) if elapsed_ms >= self.length_ms() => None,
            Some(elapsed_ms) => spin(
                wheel,
                wheel
                    .iter()
                    .find(|&&prize| Some(prize) == self.prize.as_ref()),
                elapsed_ms,
            )
            .map(|&prize| Moment::Wheel(prize)),
        };
        moment.unwrap_or(Moment::Given)
    }
}

/// Goes round the items, and stops on the chosen one.
fn spin<'a, T: PartialEq>(items: &'a [T], chosen: Option<&T>, elapsed_ms: u32) -> Option<&'a T> {
    let end = items.iter().position(|item| Some(item) == chosen)?;
    let to_go = SPIN_STEPS - slowing(elapsed_ms, SPIN_MS, SPIN_STEPS);
    items.get((end + SPIN_STEPS * items.len() - to_go) % items.len())
}
