//! Choosing, drawing and naming the pattern that wins.

mod choice;
mod editor;
mod picture;
mod text;

pub use choice::PatternChoice;
pub use editor::PatternEditor;
pub use picture::{PatternInPlay, PatternPicture};
pub use text::TEXT as PATTERN_TEXT;
pub use text::Text as PatternText;
