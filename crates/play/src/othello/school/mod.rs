//! Lessons, puzzles, and the visitor's own mistakes. All three are exercises.

mod attempt;
mod days;
mod dealt;
mod exercise;
mod first_tap;
mod lessons;
mod measure;
mod mistakes;
mod puzzles;
mod route;

pub use attempt::{Attempt, Standing};
pub use days::{Days, puzzle_of_day};
pub use dealt::may_be_dealt;
pub use exercise::{Action, Exercise, Goal, Refutation};
pub use first_tap::FirstTap;
pub use lessons::{Lesson, LessonProgress, Lessons, Task, Words};
pub use measure::{Measure, directions};
pub use mistakes::Mistake;
pub use puzzles::{Puzzle, PuzzleRecord, Puzzles};
pub use route::{Route, is_link};
