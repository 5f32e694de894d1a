use super::Pairing;
use crate::text::joined;

const HIRAGANA: &str =
    "あいうえおかきくけこさしすせそたちつてとなにぬねのはひふへほまみむめもやゆよらりるれろわをん";
const KATAKANA: &str =
    "アイウエオカキクケコサシスセソタチツテトナニヌネノハヒフヘホマミムメモヤユヨラリルレロワヲン";
const ANIMALS: &str = "🐶🐱🐭🐰🦊🐻🐼🐨🐯🦁🐮🐷🐸🐵🐔🐧🦉🦆🐴🐝🦋🐌🐞🐢🐍🐙🦀🐟🐬🐳🐊🐘🦒🦓🐑🐫";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReadyList {
    TimesTables,
    Sums,
    Hiragana,
    Katakana,
    Alphabet,
    Animals,
}

impl ReadyList {
    pub const ALL: [Self; 6] = [
        Self::TimesTables,
        Self::Sums,
        Self::Hiragana,
        Self::Katakana,
        Self::Alphabet,
        Self::Animals,
    ];

    /// The one that the list is, if it hasn't been edited.
    pub fn of(list: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|ready| ready.text() == list)
    }

    /// As a host would type it.
    pub(super) fn text(self) -> String {
        let table = |most: u16, line: fn(u16, u16) -> String| {
            joined(
                (1..=most).flat_map(|left| (1..=most).map(move |right| line(left, right))),
                "\n",
            )
        };
        match self {
            Self::TimesTables => table(9, |left, right| {
                format!("{left} × {right} = {}", left * right)
            }),
            // The smallest table with enough different answers for a 5×5 card.
            Self::Sums => table(13, |left, right| {
                format!("{left} + {right} = {}", left + right)
            }),
            Self::Hiragana => joined(HIRAGANA.chars(), "\n"),
            Self::Katakana => joined(KATAKANA.chars(), "\n"),
            Self::Alphabet => joined('A'..='Z', "\n"),
            Self::Animals => joined(ANIMALS.chars(), "\n"),
        }
    }

    /// The tag of the language that it is in, if it is in one.
    pub(super) fn voice(self) -> Option<&'static str> {
        match self {
            Self::Hiragana | Self::Katakana => Some("ja"),
            Self::Alphabet => Some("en"),
            _ => None,
        }
    }

    pub(super) fn pairing(self) -> Pairing {
        match self {
            Self::TimesTables | Self::Sums => Pairing::QuestionFirst,
            _ => Pairing::Plain,
        }
    }
}
