//! The first lessons, for a child who can hardly read: no square is named, Japanese is in kana, and all can be heard.

mod exercise;
mod first_tap;
mod listen;
mod text;

pub use exercise::GentleExercise;
pub use first_tap::FirstTapPage;
pub use text::TEXT as GENTLE_TEXT;
