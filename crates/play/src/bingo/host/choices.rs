use serde::{Deserialize, Serialize};

use crate::bingo::Kind;

/// What the cells are to hold.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Contents {
    #[default]
    Numbers,
    Ninety,
    Words,
    Pictures,
}

impl Contents {
    pub fn of(kind: &Kind) -> Self {
        match kind {
            Kind::Numbers => Self::Numbers,
            Kind::Ninety => Self::Ninety,
            Kind::Words(_) => Self::Words,
            Kind::Pictures(_) => Self::Pictures,
        }
    }
}

/// How the guests get their cards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Handout {
    Paper,
    #[default]
    Phones,
    Both,
}

/// What a list of two columns is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Pairing {
    /// It is read as any other list.
    #[default]
    Plain,
    QuestionFirst,
    AnswerFirst,
}

/// How many cards go on a page.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Layout {
    One = 1,
    Two = 2,
    #[default]
    Four = 4,
    Six = 6,
}

impl Layout {
    pub const ALL: [Self; 4] = [Self::One, Self::Two, Self::Four, Self::Six];

    pub fn per_page(self) -> u8 {
        self as u8
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Paper {
    #[default]
    A4,
    Letter,
}

/// The time between automatic calls.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pace(u8);

impl Pace {
    pub const ALL: [Self; 7] = [
        Self(3),
        Self(5),
        Self(8),
        Self(12),
        Self(20),
        Self(30),
        Self(60),
    ];

    pub fn seconds(self) -> u8 {
        self.0
    }
}

impl Default for Pace {
    fn default() -> Self {
        Self(8)
    }
}
