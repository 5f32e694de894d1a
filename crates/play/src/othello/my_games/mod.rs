//! My games: whose side each game is seen from, their reviews in the background, and what they add up to.

mod me;
mod model;
mod progress;
mod queue;

pub use me::{Me, Question};
pub use model::{Action, MyGames};
pub use progress::{FEWEST_GAMES, Form, Progress, RECENT_GAMES};
pub use queue::{QueueAction, ReviewQueue};
