//! What the games share.

mod button;
mod callback;
mod choice;
mod game_page;
mod grid;
mod history_buttons;
mod icon;
mod keys;
mod page;
mod select;
mod status;
mod text;

pub use button::Button;
pub use callback::ReformSome;
pub use choice::Choice;
pub use game_page::{GamePage, Mode};
pub use grid::{Cell, Grid};
pub use history_buttons::{HistoryButtons, Step};
pub use icon::{Icon, icon};
pub use keys::on_enter;
pub use page::{NotFound, Page};
pub use select::Select;
pub use status::{Problem, Status, alert};
