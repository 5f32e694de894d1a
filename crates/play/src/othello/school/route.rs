use std::fmt;

use crate::calendar::{FIRST_DAY, date_text, read_date};
use crate::othello::{LinkFault, PAGE, Theme};
use crate::route::Address;

const LEARN: &str = "learn";
const PUZZLES: &str = "puzzles";
const DAILY: &str = "daily";
const PAST: &str = "past";
const MISTAKES: &str = "mistakes";

#[derive(Clone, Debug, PartialEq)]
pub enum Route {
    Learn,
    /// By its id. Step 0 is its text.
    Lesson(String, usize),
    /// With no number, whichever suits the rating.
    Puzzle(Option<usize>),
    /// The puzzles of one lesson's theme.
    Practice(Theme, Option<usize>),
    Daily,
    Calendar,
    Past(u16),
    /// With a theme, all of that kind in the latest games, in place of those that come back.
    Mistakes(Option<Theme>),
}

pub fn is_link(address: &Address) -> bool {
    [LEARN, PUZZLES, DAILY, PAST, MISTAKES].contains(&address.mode.as_str())
}

impl Route {
    pub fn puzzle(theme: Option<Theme>, number: Option<usize>) -> Self {
        theme.map_or(Self::Puzzle(number), |theme| Self::Practice(theme, number))
    }

    /// `None` if the address is none of these.
    pub(in crate::othello) fn read(address: &Address) -> Option<Result<Self, (Self, LinkFault)>> {
        let number = |name| address.word(name).map(|word| word.parse()).transpose();
        let theme = address
            .word("theme")
            .map(|id| Theme::with_id(&id).ok_or((Self::Learn, LinkFault::NoLesson)))
            .transpose();
        Some(
            match (
                address.mode.as_str(),
                address.word("lesson"),
                address.word("date"),
            ) {
                (LEARN, None, _) => Ok(Self::Learn),
                (LEARN, Some(id), _) => number("step")
                    .map(|step| Self::Lesson(id, step.unwrap_or(0)))
                    .or(Err((Self::Learn, LinkFault::NoLesson))),
                (PUZZLES, ..) => theme.and_then(|theme| {
                    number("n")
                        .map(|number| Self::puzzle(theme, number))
                        .or(Err((Self::Learn, LinkFault::NoPuzzle)))
                }),
                (DAILY, ..) => Ok(Self::Daily),
                (PAST, _, None) => Ok(Self::Calendar),
                (PAST, _, Some(date)) => read_date(&date)
                    .map(Self::Past)
                    .ok_or((Self::Calendar, LinkFault::NoDay)),
                (MISTAKES, ..) => theme.map(Self::Mistakes),
                _ => return None,
            },
        )
    }

    pub(in crate::othello) fn follow(self, today: u16) -> Result<Self, (Self, LinkFault)> {
        match self {
            Self::Past(day) if day == today => Ok(Self::Daily),
            Self::Past(day) if !(FIRST_DAY..today).contains(&day) => {
                Err((Self::Calendar, LinkFault::NoDay))
            }
            _ => Ok(self),
        }
    }

    fn address(&self) -> Address {
        let page = |mode| Address::new(PAGE, mode);
        match self {
            Self::Learn => page(LEARN),
            Self::Lesson(id, 0) => page(LEARN).with("lesson", id),
            Self::Lesson(id, step) => page(LEARN).with("lesson", id).with("step", step),
            Self::Puzzle(None) => page(PUZZLES),
            Self::Puzzle(Some(number)) => page(PUZZLES).with("n", number),
            Self::Daily => page(DAILY),
            Self::Calendar => page(PAST),
            Self::Past(day) => page(PAST).with("date", date_text(*day)),
            Self::Practice(theme, number) => page(PUZZLES)
                .with("theme", theme.id())
                .with_any("n", *number),
            Self::Mistakes(theme) => page(MISTAKES).with_any("theme", theme.map(Theme::id)),
        }
    }
}

impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.address().fmt(f)
    }
}
