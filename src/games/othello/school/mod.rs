//! Lessons, puzzles, and the visitor's own mistakes.

mod daily;
mod ending;
mod exercise;
mod explanation;
mod gentle;
mod hub;
mod lesson;
mod mistakes;
mod puzzle;
mod records;
mod text;
mod themes;

pub use mistakes::count_due;
pub use records::{RatingCurve, Records};
pub use themes::{TEXT as THEME_TEXT, Text as ThemeText};

use asobiba_play::othello::LinkFault;
use asobiba_play::othello::school::Route;
use yew::prelude::*;

use super::PUZZLES;

const LESSONS: &str = "lessons.json";

pub fn page(route: Route, fault: Option<LinkFault>) -> Html {
    match route {
        Route::Learn => html! { <hub::Hub {fault} /> },
        Route::Lesson(id, step) => html! { <lesson::LessonPage {id} {step} /> },
        Route::Puzzle(number) => html! { <puzzle::PuzzlePage {number} /> },
        Route::Practice(theme, number) => html! { <puzzle::PuzzlePage {theme} {number} /> },
        Route::Daily => html! { <daily::DailyPage /> },
        Route::Past(day) => html! { <daily::DailyPage past={day} /> },
        Route::Calendar => html! { <daily::CalendarPage bad_link={fault.is_some()} /> },
        Route::Mistakes(theme) => html! { <mistakes::MistakesPage {theme} /> },
    }
}
